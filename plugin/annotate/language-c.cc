/* The arguments of pragmas in C.  This front end reports a fault as soon as
   it sees one, so it is given only operands that are known to be valid.  */

#define LOOPWISE_FRONT_END_C
#include "plugin/annotate/language.h"

namespace loopwise
{

namespace
{

tree
evaluate (tree expr)
{
  return c_fully_fold (expr, false, nullptr);
}

/* A value of which only the type matters.  */
entity
some (tree type)
{
  return { create_tmp_var_raw (type) };
}

bool
arithmetic (tree type)
{
  return COMPLETE_TYPE_P (type)
         && (INTEGRAL_TYPE_P (type) || SCALAR_FLOAT_TYPE_P (type));
}

/* Beyond what C calls constant, this takes a const variable with a constant
   initialiser, so that an annotation means the same in C++.  */
entity
name (const parsed_phrase &p)
{
  tree decl = lookup_name (p.token->value);
  if (!decl || decl == error_mark_node || TREE_TYPE (decl) == error_mark_node)
    return {};
  TREE_USED (decl) = 1;
  if (TREE_CODE (decl) == TYPE_DECL)
    return { TREE_TYPE (decl), LW_MEANS_TYPE };
  if (TREE_CODE (decl) == CONST_DECL)
    return { DECL_INITIAL (decl) };
  mark_exp_read (decl);
  if (p.syntax.unevaluated)
    return some (TREE_TYPE (decl));
  if (VAR_P (decl) && TREE_READONLY (decl) && !TREE_THIS_VOLATILE (decl)
      && !DECL_WEAK (decl) && arithmetic (TREE_TYPE (decl))
      && DECL_INITIAL (decl) && CONSTANT_CLASS_P (DECL_INITIAL (decl)))
    return { DECL_INITIAL (decl) };
  return invalid ();
}

entity
tagged_type (const parsed_phrase &p)
{
  tree keyword = p.token[-1].value;
  tree_code code = id_equal (keyword, "struct")  ? RECORD_TYPE
                   : id_equal (keyword, "union") ? UNION_TYPE
                                                 : ENUMERAL_TYPE;
  return { xref_tag (code, p.token->value), LW_MEANS_TYPE };
}

tree
type_of (const entity &e)
{
  return e.meaning == LW_MEANS_TYPE ? e.node : TREE_TYPE (e.node);
}

entity
element (const entity &e)
{
  tree type = type_of (e);
  if (POINTER_TYPE_P (type) || TREE_CODE (type) == ARRAY_TYPE)
    return some (TREE_TYPE (type));
  return invalid ();
}

entity
member (const entity &e, tree name)
{
  if (e.node == error_mark_node || !RECORD_OR_UNION_TYPE_P (type_of (e)))
    return invalid ();
  for (tree f = TYPE_FIELDS (type_of (e)); f; f = DECL_CHAIN (f))
    if (DECL_NAME (f) == name)
      return DECL_C_BIT_FIELD (f) ? invalid () : some (TREE_TYPE (f));
    else if (!DECL_NAME (f))
      {
        entity inner = member (some (TREE_TYPE (f)), name);
        if (inner.node != error_mark_node)
          return inner;
      }
  return invalid ();
}

entity
operation (const parsed_phrase &p)
{
  location_t at = p.token->location;
  bool integers = true;
  for (tree operand : { p.a.node, p.b.node, p.c.node })
    if (operand && !arithmetic (TREE_TYPE (operand)))
      return invalid ();
    else if (operand)
      integers &= INTEGRAL_TYPE_P (TREE_TYPE (operand));

  if (p.syntax.form == LW_FORM_CONDITIONAL)
    {
      tree condition
          = build_binary_op (at, NE_EXPR, p.a.node, integer_zero_node, true);
      return { build_conditional_expr (at, condition, false, p.b.node,
                                       NULL_TREE, at, p.c.node, NULL_TREE,
                                       at) };
    }
  tree_code code
      = p.b.node ? binary_code (p.token->type) : unary_code (p.token->type);
  if (!integers && code != PLUS_EXPR && code != MINUS_EXPR && code != MULT_EXPR
      && code != TRUNC_DIV_EXPR && code != NEGATE_EXPR)
    return invalid ();
  if (code == UNARY_PLUS_EXPR)
    code = CONVERT_EXPR;
  return { p.b.node ? build_binary_op (at, code, p.a.node, p.b.node, true)
                    : build_unary_op (at, code, p.a.node, false) };
}

entity
folded_operation (const parsed_phrase &p)
{
  entity result = operation (p);
  return result.node == error_mark_node ? result
                                        : entity{ evaluate (result.node) };
}

entity
measure (const parsed_phrase &p)
{
  tree type = type_of (p.a);
  if (!COMPLETE_TYPE_P (type) || TREE_CODE (type) == FUNCTION_TYPE
      || TREE_CODE (TYPE_SIZE (type)) != INTEGER_CST)
    return invalid ();
  return { c_sizeof_or_alignof_type (
      p.token->location, type, p.syntax.form == LW_FORM_SIZEOF, true, false) };
}

entity
cast (const parsed_phrase &p)
{
  if (p.syntax.unevaluated)
    return some (p.a.node);
  if (!arithmetic (p.a.node) || !arithmetic (TREE_TYPE (p.b.node)))
    return invalid ();
  return { evaluate (build_c_cast (p.token->location, p.a.node, p.b.node)) };
}

entity
build (const parsed_phrase &p)
{
  switch (p.syntax.form)
    {
    case LW_FORM_NAME:
      return name (p);
    case LW_FORM_TAGGED_TYPE:
      return tagged_type (p);
    case LW_FORM_POINTER_TYPE:
      return { build_pointer_type (p.a.node), LW_MEANS_TYPE };
    case LW_FORM_TYPEOF:
      return { type_of (p.a), LW_MEANS_TYPE };
    case LW_FORM_UNARY:
      return p.token->type == CPP_MULT ? element (p.a) : folded_operation (p);
    case LW_FORM_BINARY:
    case LW_FORM_CONDITIONAL:
      return folded_operation (p);
    case LW_FORM_CAST:
      return cast (p);
    case LW_FORM_SIZEOF:
    case LW_FORM_ALIGNOF:
      return measure (p);
    case LW_FORM_INDEX:
      return element (p.a);
    case LW_FORM_MEMBER:
      return member (p.a, p.token->value);
    case LW_FORM_ARROW:
      return member (element (p.a), p.token->value);
    default:
      return invalid ();
    }
}

void
add_call (location_t at, tree function, tree first, tree second)
{
  add_stmt (build_call_expr_loc (at, function, 2, first, second));
}

void
add_attribute (tree *decl, tree attribute)
{
  decl_attributes (decl, attribute, 0);
}

std::vector<tree>
nested_functions (tree function)
{
  std::vector<tree> all;
  if (cgraph_node *node = cgraph_node::get (function))
    for (cgraph_node *inner = first_nested_function (node); inner;
         inner = next_nested_function (inner))
      all.push_back (inner->decl);
  return all;
}

}

const language language_c = { build,           [] (tree) { return false; },
                              evaluate,        [] { return true; },
                              build_fn_decl,   add_call,
                              add_attribute,   [] (tree) {},
                              nested_functions };

}
