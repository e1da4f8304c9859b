#include "plugin/remark.h"

namespace loopwise
{

namespace
{

const unsigned max_name_depth = 5;

std::string spell (tree value, unsigned depth, bool as_operand);

bool
has_user_name (tree decl)
{
  return decl && DECL_P (decl) && DECL_NAME (decl) && !DECL_ARTIFICIAL (decl);
}

/* The variable that a debug statement binds to NAME, when NAME has lost its
   own.  It is only ever used for text, so -g does not change the code.  */
tree
bound_variable (tree name)
{
  use_operand_p use;
  imm_use_iterator uses;
  FOR_EACH_IMM_USE_FAST (use, uses, name)
    if (gimple_debug_bind_p (USE_STMT (use))
        && gimple_debug_bind_get_value (USE_STMT (use)) == name
        && has_user_name (gimple_debug_bind_get_var (USE_STMT (use))))
      return gimple_debug_bind_get_var (USE_STMT (use));
  return NULL_TREE;
}

std::string
spell_name (tree name, unsigned depth, bool as_operand)
{
  tree var = SSA_NAME_VAR (name);
  if (var && DECL_NAME (var) && id_equal (DECL_NAME (var), "this"))
    return "this";
  if (!has_user_name (var))
    var = bound_variable (name);
  if (var)
    return IDENTIFIER_POINTER (DECL_NAME (var));

  gimple *def = SSA_NAME_DEF_STMT (name);
  if (depth == 0 || !def)
    return "...";
  if (gimple_code (def) == GIMPLE_PHI)
    return spell (gimple_phi_arg_def (def, 0), depth - 1, as_operand);
  if (is_gimple_call (def) && gimple_call_fndecl (def))
    return spell (gimple_call_fndecl (def), depth, true) + " (...)";
  if (!is_gimple_assign (def))
    return "...";

  tree_code code = gimple_assign_rhs_code (def);
  tree first = gimple_assign_rhs1 (def);
  if (gimple_assign_single_p (def) || CONVERT_EXPR_CODE_P (code))
    return spell (first, depth - 1, as_operand);
  if (get_gimple_rhs_class (code) != GIMPLE_BINARY_RHS)
    return "...";
  std::string left = spell (first, depth - 1, true);
  std::string right = spell (gimple_assign_rhs2 (def), depth - 1, true);
  if (code == MIN_EXPR || code == MAX_EXPR)
    return (code == MIN_EXPR ? "min (" : "max (") + left + ", " + right + ")";
  std::string op = code == POINTER_PLUS_EXPR ? "+" : op_symbol_code (code);
  std::string text = left + " " + op.substr (0, op.find ('[')) + " " + right;
  return as_operand ? "(" + text + ")" : text;
}

std::string
spell (tree value, unsigned depth, bool as_operand)
{
  switch (TREE_CODE (value))
    {
    case SSA_NAME:
      return spell_name (value, depth, as_operand);
    case INTEGER_CST:
      return std::to_string (wi::to_wide (value).to_shwi ());
    case ADDR_EXPR:
      return (TREE_CODE (TREE_TYPE (TREE_OPERAND (value, 0))) == ARRAY_TYPE
                  ? ""
                  : "&")
             + spell (TREE_OPERAND (value, 0), depth, true);
    case ARRAY_REF:
      return spell (TREE_OPERAND (value, 0), depth, true) + "["
             + spell (TREE_OPERAND (value, 1), depth, false) + "]";
    case COMPONENT_REF:
      {
        tree object = TREE_OPERAND (value, 0), field = TREE_OPERAND (value, 1);
        if (!has_user_name (field))
          return spell (object, depth, true);
        while (TREE_CODE (object) == COMPONENT_REF
               && !has_user_name (TREE_OPERAND (object, 1)))
          object = TREE_OPERAND (object, 0);
        bool arrow = TREE_CODE (object) == MEM_REF;
        return spell (arrow ? TREE_OPERAND (object, 0) : object, depth, true)
               + (arrow ? "->" : ".") + IDENTIFIER_POINTER (DECL_NAME (field));
      }
    case MEM_REF:
      {
        tree pointer = TREE_OPERAND (value, 0);
        if (TREE_CODE (pointer) == ADDR_EXPR)
          return spell (TREE_OPERAND (pointer, 0), depth, true);
        gimple *def = TREE_CODE (pointer) == SSA_NAME
                          ? SSA_NAME_DEF_STMT (pointer)
                          : nullptr;
        if (def && is_gimple_assign (def)
            && gimple_assign_rhs_code (def) == POINTER_PLUS_EXPR
            && !has_user_name (SSA_NAME_VAR (pointer)))
          return spell (gimple_assign_rhs1 (def), depth, true) + "[...]";
        return "*" + spell (pointer, depth, true);
      }
    default:
      if (DECL_P (value) && DECL_NAME (value))
        return IDENTIFIER_POINTER (DECL_NAME (value));
      if (handled_component_p (value) || CONVERT_EXPR_P (value))
        return spell (TREE_OPERAND (value, 0), depth, as_operand);
      return "...";
    }
}

bool
has_place (gimple *stmt)
{
  return stmt && LOCATION_LOCUS (gimple_location (stmt)) > BUILTINS_LOCATION;
}

}

bool
is_fatal (edge e)
{
  gimple *last = last_statement (e->dest);
  return last && is_gimple_call (last) && gimple_call_noreturn_p (last);
}

dump_user_location_t
loop_place (class loop *loop)
{
  /* The loop's own condition is the exit test that decides whether the latch
     runs, once the loop is rotated, and the one in the header until then.
     Rotation may have moved an assertion behind it.  */
  for (basic_block bb = loop->latch;
       bb && single_pred_p (bb)
       && loop_exits_from_bb_p (loop, single_pred (bb));
       bb = single_pred (bb))
    if (std::none_of (single_pred (bb)->succs->begin (),
                      single_pred (bb)->succs->end (), is_fatal)
        && has_place (last_statement (single_pred (bb))))
      return last_statement (single_pred (bb));
  if (loop_exits_from_bb_p (loop, loop->header)
      && has_place (last_statement (loop->header)))
    return last_statement (loop->header);
  for (edge exit : get_loop_exit_edges (loop))
    if (has_place (last_statement (exit->src)))
      return last_statement (exit->src);
  for (auto gsi = gsi_start_nondebug_bb (loop->header); !gsi_end_p (gsi);
       gsi_next_nondebug (&gsi))
    if (has_place (gsi_stmt (gsi)))
      return gsi_stmt (gsi);
  return dump_user_location_t::from_function_decl (current_function_decl);
}

std::string
user_name (tree value)
{
  return spell (value, max_name_depth, false);
}

std::string
culprit (gimple *stmt)
{
  tree what = gimple_code (stmt) == GIMPLE_PHI ? gimple_phi_result (stmt)
                                               : gimple_get_lhs (stmt);
  if (is_gimple_call (stmt))
    what = gimple_call_fndecl (stmt);
  else if (gimple_assign_load_p (stmt))
    what = gimple_assign_rhs1 (stmt);
  std::string name = what ? user_name (what) : "...";
  bool indirect = is_gimple_call (stmt) && gimple_call_fn (stmt) && !what;
  std::string text = name != "..." ? "'" + name + "'"
                     : indirect    ? "the function pointer"
                                   : "the statement";
  if (has_place (stmt))
    text += " at line " + std::to_string (gimple_lineno (stmt));
  return text;
}

void
remark_done (const dump_user_location_t &place, const std::string &text)
{
  if (dump_enabled_p ())
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, place, "loopwise: %s\n",
                     text.c_str ());
}

std::string
refusal_text (const char *verb, lw_refusal why, const std::string &subject)
{
  std::string sentence = lw_refusal_sentence (why);
  size_t hole = sentence.find ("%s");
  if (hole != std::string::npos)
    sentence.replace (hole, 2, subject);
  return std::string ("loopwise: not ") + verb + ": " + sentence;
}

void
remark_refused (const dump_user_location_t &place, const char *verb,
                lw_refusal why, const std::string &subject)
{
  if (dump_enabled_p ())
    dump_printf_loc (MSG_MISSED_OPTIMIZATION, place, "%s\n",
                     refusal_text (verb, why, subject).c_str ());
}

}
