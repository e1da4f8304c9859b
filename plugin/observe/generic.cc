#include "plugin/observe/generic.h"

namespace loopwise
{
namespace generic
{

namespace
{

tree
function_type (tree result, trees parameters, bool more)
{
  std::vector<tree> types (parameters);
  return more ? build_varargs_function_type_array (result, types.size (),
                                                   types.data ())
              : build_function_type_array (result, types.size (),
                                           types.data ());
}

/* No warning about sizes is for the user to heed.  */
tree
artificial (tree_code code, const char *name, tree type)
{
  auto largest = warn_larger_than_size;
  warn_larger_than_size = HOST_WIDE_INT_MAX;
  tree decl
      = build_decl (BUILTINS_LOCATION, code, get_identifier (name), type);
  warn_larger_than_size = largest;
  SET_DECL_ASSEMBLER_NAME (decl, DECL_NAME (decl));
  TREE_USED (decl) = DECL_ARTIFICIAL (decl) = DECL_IGNORED_P (decl) = true;
  return decl;
}

tree
declare (tree_code code, const char *name, tree type)
{
  /* The assembler would take a local symbol of that name for this one.  */
  if (symtab_node *local
      = symtab_node::get_for_asmname (get_identifier (name)))
    if (!TREE_PUBLIC (local->decl))
      symtab->change_decl_assembler_name (
          local->decl, clone_function_name (name, "local", 0));
  tree decl = artificial (code, name, type);
  TREE_PUBLIC (decl) = DECL_EXTERNAL (decl) = true;
  DECL_VISIBILITY (decl) = VISIBILITY_DEFAULT;
  DECL_VISIBILITY_SPECIFIED (decl) = true;
  if (code == FUNCTION_DECL)
    TREE_NOTHROW (decl) = true;
  return decl;
}

/* The declaration that the unit has of NAME, if it is public; or null.  One
   that has to be inlined, as under _FORTIFY_SOURCE, may be for another target
   than the caller's.  */
tree
known (const char *name, tree_code code)
{
  for (symtab_node *node
       = symtab_node::get_for_asmname (get_identifier (name));
       node; node = node->next_sharing_asm_name)
    if (TREE_PUBLIC (node->decl) && TREE_CODE (node->decl) == code
        && !lookup_attribute ("always_inline", DECL_ATTRIBUTES (node->decl)))
      return node->decl;
  return NULL_TREE;
}

/* Makes DECL a definition, of which the linker keeps one.  */
void
define_once (tree decl)
{
  DECL_EXTERNAL (decl) = false;
  TREE_ADDRESSABLE (decl) = true;
  TREE_STATIC (decl) = DECL_PRESERVE_P (decl) = true;
  DECL_VISIBILITY (decl) = VISIBILITY_HIDDEN;
  make_decl_one_only (decl, DECL_ASSEMBLER_NAME (decl));
}

}

tree
op (tree_code code, tree a, tree b)
{
  tree type = TREE_TYPE (a);
  if (code == POINTER_PLUS_EXPR)
    return fold_build_pointer_plus (a, b);
  return build2 (code,
                 TREE_CODE_CLASS (code) == tcc_comparison ? boolean_type_node
                                                          : type,
                 a, fold_convert (type, b));
}

tree
op (tree_code code, tree a, int64_t b)
{
  return op (code, a, number (b));
}

tree
number (int64_t value)
{
  return size_int (value);
}

tree
text (const char *characters)
{
  return build_string_literal (strlen (characters) + 1, characters);
}

tree
at (tree type, tree pointer, tree bytes)
{
  tree any = build_pointer_type_for_mode (type, ptr_mode, true);
  return build2 (MEM_REF, type,
                 fold_convert (any, fold_build_pointer_plus (pointer, bytes)),
                 build_zero_cst (any));
}

tree
call (tree function, trees arguments)
{
  tree pointer = TREE_CODE (function) == FUNCTION_DECL
                     ? build_fold_addr_expr (function)
                     : function;
  tree type = TREE_TYPE (TREE_TYPE (pointer)),
       parameter = TYPE_ARG_TYPES (type);
  std::vector<tree> converted;
  for (tree argument : arguments)
    {
      converted.push_back (
          parameter ? fold_convert (TREE_VALUE (parameter), argument)
                    : argument);
      parameter = parameter ? TREE_CHAIN (parameter) : NULL_TREE;
    }
  tree result = TREE_TYPE (type);
  tree done = build_call_array_loc (UNKNOWN_LOCATION, result, pointer,
                                    converted.size (), converted.data ());

  /* The unit may have made its reference weak, and that is the only one.  */
  tree address = tree_strip_nop_conversions (pointer);
  tree callee = TREE_CODE (address) == ADDR_EXPR ? TREE_OPERAND (address, 0)
                                                 : NULL_TREE;
  if (!callee || !DECL_WEAK (callee) || !DECL_EXTERNAL (callee)
      || DECL_ARTIFICIAL (callee) || VOID_TYPE_P (result))
    return done;
  return build3 (COND_EXPR, result,
                 build2 (NE_EXPR, boolean_type_node, unshare_expr (pointer),
                         build_zero_cst (TREE_TYPE (pointer))),
                 done, build_zero_cst (result));
}

tree
set (tree variable, tree value)
{
  return build2 (MODIFY_EXPR, void_type_node, variable,
                 fold_convert (TREE_TYPE (variable), value));
}

tree
block (trees statements)
{
  tree list = alloc_stmt_list ();
  for (tree statement : statements)
    append_to_statement_list_force (statement, &list);
  return list;
}

tree
when (tree condition, trees then, trees otherwise)
{
  return build3 (COND_EXPR, void_type_node, condition, block (then),
                 block (otherwise));
}

tree
repeat (trees body)
{
  return build1 (LOOP_EXPR, void_type_node, block (body));
}

tree
stop_if (tree condition)
{
  return build1 (EXIT_EXPR, void_type_node, condition);
}

tree
for_each (tree index, tree end, trees body)
{
  return block ({ set (index, number (0)),
                  repeat ({ stop_if (op (GE_EXPR, index, end)), block (body),
                            set (index, op (PLUS_EXPR, index, 1)) }) });
}

/* The program may have declared it with other types, such as FILE.  */
tree
library_function (const char *name, tree result, trees parameters, bool more)
{
  tree type = function_type (result, parameters, more);
  tree decl = known (name, FUNCTION_DECL);
  decl = decl ? decl : declare (FUNCTION_DECL, name, type);
  cgraph_node::get_create (decl);
  return fold_convert (build_pointer_type (type), build_fold_addr_expr (decl));
}

tree
external_variable (const char *name, tree type)
{
  tree decl = known (name, VAR_DECL);
  decl = decl ? decl : declare (VAR_DECL, name, type);
  varpool_node::get_create (decl);
  return decl;
}

tree
shared_variable (const char *name, tree type)
{
  tree decl = declare (VAR_DECL, name, type);
  define_once (decl);
  varpool_node::add (decl);
  varpool_node::get (decl)->analyze ();
  return decl;
}

tree
variable_in (const char *section, const std::string &name, tree value)
{
  tree decl = artificial (VAR_DECL, name.c_str (), TREE_TYPE (value));
  TREE_STATIC (decl) = TREE_ADDRESSABLE (decl) = true;
  SET_DECL_ALIGN (decl, 64);
  DECL_USER_ALIGN (decl) = true;
  DECL_INITIAL (decl) = value;
  set_decl_section_name (decl, section);
  varpool_node::finalize_decl (decl);
  return decl;
}

tree
shared_function (const char *name, trees parameters)
{
  tree decl = known (name, FUNCTION_DECL);
  if (decl)
    return decl;
  decl = declare (FUNCTION_DECL, name,
                  function_type (void_type_node, parameters, false));
  DECL_VISIBILITY (decl) = VISIBILITY_HIDDEN;
  cgraph_node::get_create (decl);
  return decl;
}

definition::definition (tree function) : m_function (function)
{
  tree *next = &DECL_ARGUMENTS (function);
  for (tree type = TYPE_ARG_TYPES (TREE_TYPE (function));
       !VOID_TYPE_P (TREE_VALUE (type)); type = TREE_CHAIN (type))
    {
      *next = build_decl (BUILTINS_LOCATION, PARM_DECL, NULL_TREE,
                          TREE_VALUE (type));
      DECL_ARG_TYPE (*next) = TREE_VALUE (type);
      DECL_CONTEXT (*next) = function;
      DECL_ARTIFICIAL (*next) = true;
      next = &DECL_CHAIN (*next);
    }
}

tree
definition::parameter (unsigned index) const
{
  return chain_index (index, DECL_ARGUMENTS (m_function));
}

tree
definition::local (tree type)
{
  tree variable = create_tmp_var_raw (type);
  DECL_CONTEXT (variable) = m_function;
  DECL_CHAIN (variable) = m_locals;
  return m_locals = variable;
}

void
definition::finish (trees body)
{
  tree function = m_function;
  DECL_RESULT (function)
      = build_decl (BUILTINS_LOCATION, RESULT_DECL, NULL_TREE, void_type_node);
  DECL_CONTEXT (DECL_RESULT (function)) = function;
  DECL_INITIAL (function) = make_node (BLOCK);
  BLOCK_SUPERCONTEXT (DECL_INITIAL (function)) = function;
  DECL_SAVED_TREE (function)
      = build3 (BIND_EXPR, void_type_node, m_locals, block (body), NULL_TREE);
  DECL_NO_INSTRUMENT_FUNCTION_ENTRY_EXIT (function)
      = DECL_UNINLINABLE (function) = true;
  DECL_FUNCTION_SPECIFIC_OPTIMIZATION (function) = optimization_default_node;
  DECL_FUNCTION_SPECIFIC_TARGET (function) = target_option_default_node;
  define_once (function);

  push_struct_function (function);
  gimplify_function_tree (function);
  pop_cfun ();
  cgraph_node::add_new_function (function, false);
}

}
}
