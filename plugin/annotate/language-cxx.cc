/* The arguments of pragmas in C++, built by the semantic actions that GCC's
   own parser calls, so that templates substitute into them as usual.  */

#define LOOPWISE_FRONT_END_CXX
#include "plugin/annotate/language.h"

namespace loopwise
{

namespace
{

entity
type (tree node)
{
  if (node == error_mark_node)
    return invalid ();
  return { TREE_CODE (node) == TYPE_DECL ? TREE_TYPE (node) : node,
           LW_MEANS_TYPE };
}

/* Naming such a variable in a lambda would capture it, or be an error.  */
bool
needs_an_object (tree decl)
{
  return TREE_CODE (decl) == FIELD_DECL
         || (outer_automatic_var_p (decl)
             && !decl_maybe_constant_var_p (decl));
}

/* DECL, found in SCOPE as ID, as an expression.  */
tree
finish_name (tree id, tree decl, tree scope, location_t at)
{
  if (!cp_unevaluated_operand && needs_an_object (decl))
    return error_mark_node;
  mark_exp_read (decl);
  cp_id_kind kind;
  bool not_integral = false;
  const char *message = nullptr;
  return finish_id_expression (id, decl, scope, &kind, false, true,
                               &not_integral, false, true, false, false,
                               &message, at);
}

/* E as an operand.  A function template may go without its arguments.  */
tree
operand (const entity &e, location_t at)
{
  if (e.meaning != LW_MEANS_TEMPLATE)
    return e.node;
  if (!is_overloaded_fn (e.node))
    return error_mark_node;
  return finish_name (OVL_NAME (get_fns (e.node)), e.node, e.scope, at);
}

bool
names_a_template (tree decl)
{
  if (!is_overloaded_fn (decl))
    return TREE_CODE (decl) == TEMPLATE_DECL;
  for (lkp_iterator i (get_fns (decl)); i; ++i)
    if (TREE_CODE (*i) == TEMPLATE_DECL)
      return true;
  return false;
}

/* SCOPE::ID, where SCOPE is not known until instantiation.  */
entity
dependent_member (tree scope, tree id, const lw_phrase &syntax)
{
  if (syntax.is_scope)
    return type (make_typename_type (scope, id, typename_type, tf_none));
  return { build_qualified_name (NULL_TREE, scope, id, syntax.is_template) };
}

tree
look_up (tree scope, tree id, LOOK_want want)
{
  tree decl = NULL_TREE;
  if (!scope)
    decl = lookup_name (id, want);
  else if (TREE_CODE (scope) == NAMESPACE_DECL
           || TREE_CODE (scope) == ENUMERAL_TYPE
           || (CLASS_TYPE_P (scope) && !dependent_scope_p (scope)))
    decl = lookup_qualified_name (scope, id, want, false);
  return decl == error_mark_node ? NULL_TREE : decl;
}

entity
name (const parsed_phrase &p)
{
  tree id = p.token->value, scope = p.a.node;
  if (!scope && (id_equal (id, "true") || id_equal (id, "false")))
    return { constant_boolean_node (id_equal (id, "true"),
                                    boolean_type_node) };
  tree decl = look_up (scope, id,
                       p.syntax.is_scope ? LOOK_want::TYPE_NAMESPACE
                                         : LOOK_want::NORMAL);
  if (!decl && scope && TYPE_P (scope) && dependent_type_p (scope))
    return p.syntax.is_template ? entity{ id, LW_MEANS_TEMPLATE, scope }
                                : dependent_member (scope, id, p.syntax);
  if (!decl)
    return {};
  decl = strip_using_decl (decl);
  /* Inside a class template, its own name is a type unless "<" follows.  */
  if (p.token[1].type == CPP_LESS)
    decl = maybe_get_template_decl_from_type_decl (decl);
  if (TREE_CODE (decl) == TYPE_DECL)
    return type (decl);
  if (TREE_CODE (decl) == NAMESPACE_DECL && p.syntax.is_scope)
    return { ORIGINAL_NAMESPACE (decl) };
  if (p.syntax.is_scope || TREE_CODE (decl) == TREE_LIST)
    return invalid ();
  if (names_a_template (decl))
    return { decl, LW_MEANS_TEMPLATE, scope };
  return { finish_name (id, decl, scope, p.token->location) };
}

entity
instance (const parsed_phrase &p)
{
  tree pattern = p.a.node, arguments = make_tree_vec (list_length (p.b.node));
  int i = 0;
  for (tree item = p.b.node; item; item = TREE_CHAIN (item))
    TREE_VEC_ELT (arguments, i++) = TREE_VALUE (item);

  if (identifier_p (pattern))
    return dependent_member (p.a.scope,
                             build_min_nt_loc (p.token->location,
                                               TEMPLATE_ID_EXPR, pattern,
                                               arguments),
                             p.syntax);
  if (DECL_TYPE_TEMPLATE_P (pattern)
      || DECL_TEMPLATE_TEMPLATE_PARM_P (pattern))
    return type (finish_template_type (pattern, arguments, false));

  tree id = error_mark_node;
  if (is_overloaded_fn (pattern))
    id = lookup_template_function (pattern, arguments);
  else if (variable_template_p (pattern))
    id = variable_template_id (pattern, arguments);
  if (id == error_mark_node || p.syntax.is_scope)
    return invalid ();
  return { finish_name (id, id, p.a.scope, p.token->location) };
}

entity
tagged_type (const parsed_phrase &p)
{
  tree decl = lookup_name (p.token->value, LOOK_want::TYPE);
  return decl && TREE_CODE (decl) == TYPE_DECL ? type (decl) : entity{};
}

entity
after_typename (const entity &e)
{
  if (e.meaning == LW_MEANS_TYPE)
    return e;
  if (TREE_CODE (e.node) != SCOPE_REF)
    return invalid ();
  return type (make_typename_type (TREE_OPERAND (e.node, 0),
                                   TREE_OPERAND (e.node, 1), typename_type,
                                   tf_none));
}

entity
declared_type (const entity &e)
{
  if (e.meaning != LW_MEANS_VALUE)
    return e.meaning == LW_MEANS_TYPE ? e : invalid ();
  tree inner = REFERENCE_REF_P (e.node) ? TREE_OPERAND (e.node, 0) : e.node;
  bool is_name = DECL_P (inner) || TREE_CODE (inner) == COMPONENT_REF
                 || TREE_CODE (inner) == SCOPE_REF;
  return type (
      finish_decltype_type (is_name ? inner : e.node, is_name, tf_none));
}

tree
call (tree function, tree list)
{
  releasing_vec arguments;
  for (; list; list = TREE_CHAIN (list))
    vec_safe_push (arguments, TREE_VALUE (list));
  return finish_call_expr (function, &arguments, false, false, tf_none);
}

tree
measure (location_t at, tree_code code, tree what)
{
  if (TYPE_P (what))
    return cxx_sizeof_or_alignof_type (at, what, code, true, false);
  return cxx_sizeof_or_alignof_expr (at, what, code, true, false);
}

tree
pack_size (location_t at, tree pack)
{
  if (!uses_parameter_packs (pack))
    return error_mark_node;
  tree expansion = make_pack_expansion (pack, tf_none);
  if (expansion == error_mark_node)
    return expansion;
  PACK_EXPANSION_SIZEOF_P (expansion) = true;
  return measure (at, SIZEOF_EXPR, expansion);
}

/* Whether A is a parameter pack, which only "sizeof..." may take here.  */
bool
stray_pack (const parsed_phrase &p)
{
  return p.syntax.form != LW_FORM_PACK_SIZE && p.a.node
         && p.a.meaning != LW_MEANS_TEMPLATE
         && uses_parameter_packs (p.a.node);
}

tree
operation (const parsed_phrase &p)
{
  location_t at = p.token->location;
  tree a = operand (p.a, at), b = operand (p.b, at), c = operand (p.c, at);
  if (a == error_mark_node || b == error_mark_node || c == error_mark_node
      || stray_pack (p))
    return error_mark_node;
  switch (p.syntax.form)
    {
    case LW_FORM_UNARY:
      return quiet_unary (at, unary_code (p.token->type), a);
    case LW_FORM_BINARY:
      return build_x_binary_op (at, binary_code (p.token->type), a, b,
                                tf_none);
    case LW_FORM_CONDITIONAL:
      return build_x_conditional_expr (at, a, b, c, tf_none);
    case LW_FORM_CAST:
      return cp_build_c_cast (at, a, b, tf_none);
    case LW_FORM_SIZEOF:
      return measure (at, SIZEOF_EXPR, a);
    case LW_FORM_ALIGNOF:
      return measure (at, ALIGNOF_EXPR, a);
    case LW_FORM_PACK_SIZE:
      return pack_size (at, a);
    case LW_FORM_INDEX:
      return quiet_subscript (at, a, b);
    case LW_FORM_ARROW:
      a = build_x_arrow (at, a, tf_none);
      gcc_fallthrough ();
    case LW_FORM_MEMBER:
      return finish_class_member_access_expr (a, p.token->value, false,
                                              tf_none);
    case LW_FORM_CALL:
      return call (a, b);
    default:
      return error_mark_node;
    }
}

entity
build_in_context (const parsed_phrase &p)
{
  switch (p.syntax.form)
    {
    case LW_FORM_NAME:
      return name (p);
    case LW_FORM_GLOBAL_SCOPE:
      return { global_namespace };
    case LW_FORM_INSTANCE:
      return instance (p);
    case LW_FORM_TAGGED_TYPE:
      return tagged_type (p);
    case LW_FORM_TYPENAME:
      return after_typename (p.a);
    case LW_FORM_POINTER_TYPE:
      return type (build_pointer_type (non_reference (p.a.node)));
    case LW_FORM_TYPEOF:
      return declared_type (p.a);
    default:
      return { operation (p) };
    }
}

entity
build (const parsed_phrase &p)
{
  iloc_sentinel place (p.token->location);
  cp_unevaluated_operand += p.syntax.unevaluated;
  entity result = build_in_context (p);
  cp_unevaluated_operand -= p.syntax.unevaluated;
  return result;
}

bool
dependent (tree expr)
{
  return processing_template_decl && !uses_parameter_packs (expr)
         && TREE_CODE (expr) != TEMPLATE_DECL
         && instantiation_dependent_expression_p (expr);
}

tree
evaluate (tree expr)
{
  if (type_unknown_p (expr) || TREE_CODE (expr) == TEMPLATE_DECL)
    return error_mark_node;
  return tree_strip_any_location_wrapper (
      fold_non_dependent_expr (expr, tf_none, true));
}

tree
declare (const char *name, tree type)
{
  return build_library_fn_ptr (name, type, ECF_NOTHROW);
}

/* The call goes under "if (false)", where a constexpr function may have it. */
void
add_call (location_t at, tree function, tree first, tree second)
{
  iloc_sentinel place (at);
  tree marker
      = call (function, tree_cons (NULL_TREE, first,
                                   build_tree_list (NULL_TREE, second)));
  protected_set_expr_location (marker, at);

  tree never = begin_if_stmt ();
  finish_if_stmt_cond (boolean_false_node, never);
  finish_expr_stmt (marker);
  finish_then_clause (never);
  finish_if_stmt (never);
}

void
add_attribute (tree *decl, tree attribute)
{
  cplus_decl_attributes (decl, attribute, 0);
}

std::vector<tree>
coroutine_body (tree function)
{
  if (DECL_LANG_SPECIFIC (function) && DECL_COROUTINE_P (function))
    if (tree actor = coro_get_actor_function (function))
      if (actor != function)
        return { actor };
  return {};
}

}

const language language_cxx
    = { build,         dependent,
        evaluate,      [] { return bool (at_function_scope_p ()); },
        declare,       add_call,
        add_attribute, save_constexpr_body,
        coroutine_body };

}
