#include "plugin/assume/values/carrier.h"
#include "plugin/assume/blocks.h"

namespace loopwise
{

namespace
{

tree
append (gimple_seq *stmts, tree type, tree_code code, tree a,
        tree b = NULL_TREE)
{
  gassign *stmt = gimple_build_assign (make_ssa_name (type), code, a, b);
  silence (stmt);
  gimple_seq_add_stmt (stmts, stmt);
  return gimple_assign_lhs (stmt);
}

bool
is_division (const gimple *stmt)
{
  return is_gimple_assign (stmt) && is_silenced (stmt)
         && gimple_assign_rhs_code (stmt) == EXACT_DIV_EXPR
         && TREE_CODE (gimple_assign_rhs1 (stmt)) == SSA_NAME
         && integer_pow2p (gimple_assign_rhs2 (stmt))
         && tree_int_cst_sgn (gimple_assign_rhs2 (stmt)) > 0;
}

bool
is_in_loop (const gimple *stmt)
{
  return loop_outer (gimple_bb (stmt)->loop_father);
}

std::vector<gimple *>
divisions_in (function *fn)
{
  std::vector<gimple *> found;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
      if (is_division (gsi_stmt (gsi)))
        found.push_back (gsi_stmt (gsi));
  return found;
}

std::vector<gimple *>
users_of (tree name)
{
  std::vector<gimple *> users;
  gimple *user;
  imm_use_iterator uses;
  FOR_EACH_IMM_USE_STMT (user, uses, name)
    users.push_back (user);
  return users;
}

/* Whether each value of NAME goes on to bound a loop, so that its statement is
   not one that GCC runs speculatively.  */
bool
is_sure_to_bound_a_loop (tree name)
{
  basic_block home = gimple_bb (SSA_NAME_DEF_STMT (name));
  if (!single_succ_p (home) || !bb_loop_header_p (single_succ (home)))
    return false;
  class loop *loop = single_succ (home)->loop_father;
  edge exit = single_exit (loop);
  std::vector<gimple *> users = users_of (name);
  return exit && loop->latch && single_succ (home) == loop->header
         && just_once_each_iteration_p (loop, exit->src)
         && std::count (users.begin (), users.end (),
                        last_statement (exit->src));
}

/* GCC may have moved a carrier ahead of a branch, to where its promise does
   not hold.  The bits that it has since recorded for DIVISION, and for what is
   made from it, are false there once the carrier is gone.  A whole loop is
   never moved so.  SEEN has the names that are done.  */
void
erase_ranges_from (gimple *division, hash_set<tree> &seen)
{
  class loop *own = gimple_bb (division)->loop_father;
  std::vector<tree> pending = { gimple_assign_lhs (division) };
  while (!pending.empty ())
    {
      tree name = pending.back ();
      pending.pop_back ();
      if (!name || TREE_CODE (name) != SSA_NAME || virtual_operand_p (name)
          || flow_loop_nested_p (
              own, gimple_bb (SSA_NAME_DEF_STMT (name))->loop_father)
          || is_sure_to_bound_a_loop (name) || seen.add (name))
        continue;
      reset_flow_sensitive_info (name);
      for (gimple *user : users_of (name))
        pending.push_back (is_a<gphi *> (user) ? gimple_phi_result (user)
                                               : gimple_get_lhs (user));
    }
}

void
replace_uses (tree name, tree value)
{
  if (!may_propagate_copy (name, value))
    return;
  gimple *user;
  imm_use_iterator uses;
  FOR_EACH_IMM_USE_STMT (user, uses, name)
    {
      use_operand_p use;
      FOR_EACH_IMM_USE_ON_STMT (use, uses)
        SET_USE (use, value);
      update_stmt (user);
    }
}

/* Makes USER, if it scales the quotient of DIVISION back up, use the dividend.
   GCC may have merged a later shift or product into it.  */
void
release (gimple *division, gimple *user)
{
  if (!is_gimple_assign (user)
      || gimple_assign_rhs1 (user) != gimple_assign_lhs (division))
    return;
  tree_code code = gimple_assign_rhs_code (user);
  if ((code != LSHIFT_EXPR && code != MULT_EXPR)
      || TREE_CODE (gimple_assign_rhs2 (user)) != INTEGER_CST)
    return;
  tree value = gimple_assign_rhs1 (division), by = gimple_assign_rhs2 (user);
  unsigned zeros = tree_log2 (gimple_assign_rhs2 (division));
  widest_int scale = wi::to_widest (by);
  if (SSA_NAME_OCCURS_IN_ABNORMAL_PHI (value)
      || (code == LSHIFT_EXPR ? wi::lts_p (scale, zeros)
                              : wi::ctz (scale) < int (zeros)))
    return;
  scale = code == LSHIFT_EXPR ? scale - zeros : wi::arshift (scale, zeros);

  tree result = gimple_assign_lhs (user);
  gimple_stmt_iterator gsi = gsi_for_stmt (user);
  bool same = scale == (code == MULT_EXPR ? 1 : 0);
  if (same)
    gimple_assign_set_rhs_from_tree (&gsi, value);
  else
    gimple_assign_set_rhs_with_ops (&gsi, code, value,
                                    wide_int_to_tree (TREE_TYPE (by), scale));
  update_stmt (gsi_stmt (gsi));
  if (same)
    replace_uses (result, value);
}

void
release (gimple *division)
{
  for (gimple *user : users_of (gimple_assign_lhs (division)))
    release (division, user);
}

}

tree
build_carrier (gimple_seq *stmts, tree name, lw_low_bits known)
{
  tree own = TREE_TYPE (name);
  uint64_t power = uint64_t (1) << known.count;
  if (POINTER_TYPE_P (own))
    {
      gcall *call
          = gimple_build_call (builtin_decl_explicit (BUILT_IN_ASSUME_ALIGNED),
                               3, name, build_int_cstu (size_type_node, power),
                               build_int_cstu (size_type_node, known.value));
      gimple_call_set_lhs (call, make_ssa_name (own));
      if (SSA_NAME_PTR_INFO (name))
        {
          duplicate_ssa_name_ptr_info (gimple_call_lhs (call),
                                       SSA_NAME_PTR_INFO (name));
          reset_flow_sensitive_info (gimple_call_lhs (call));
        }
      gimple_seq_add_stmt (stmts, call);
      return gimple_call_lhs (call);
    }

  /* It rounds up, as a bound with other bits is mostly a count less 1.  */
  tree type = known.value ? unsigned_type_for (own) : own;
  tree offset = build_int_cstu (type, power - known.value), value = name;
  if (known.value)
    value = append (stmts, type, PLUS_EXPR,
                    append (stmts, type, NOP_EXPR, value), offset);
  value = append (stmts, type, EXACT_DIV_EXPR, value,
                  build_int_cstu (type, power));
  value = append (stmts, type, LSHIFT_EXPR, value,
                  build_int_cst (integer_type_node, known.count));
  if (known.value)
    value = append (stmts, own, NOP_EXPR,
                    append (stmts, type, MINUS_EXPR, value, offset));
  return value;
}

bool
starts_carrier (const gimple *stmt)
{
  return is_division (stmt);
}

/* No pass has yet recorded a range after moving a statement ahead of a branch,
   so every range stays true.  */
void
settle_carriers (function *fn)
{
  bool in_blocks
      = makes_blocks () || fn->has_force_vectorize_loops || fn->has_unroll;
  for (gimple *division : divisions_in (fn))
    {
      tree value = gimple_assign_rhs1 (division);
      unsigned zeros = tree_log2 (gimple_assign_rhs2 (division));
      if (!flag_tree_loop_optimize || !gimple_bb (division)->loop_father->inner
          || (is_in_loop (division) && !in_blocks))
        release (division);

      /* GCC could move what remains of this one out of its loop, and unswitch
         on it.  Both arms would then rest on its value, so that has to be
         defined for any dividend, and to stay as it is.  */
      if (is_in_loop (division))
        {
          gimple_stmt_iterator gsi = gsi_for_stmt (division);
          gimple_assign_set_rhs_with_ops (
              &gsi, RSHIFT_EXPR, value,
              build_int_cst (integer_type_node, zeros));
          update_stmt (gsi_stmt (gsi));
        }
    }
}

bool
has_carriers (function *fn)
{
  for (gimple *division : divisions_in (fn))
    for (gimple *user : users_of (gimple_assign_lhs (division)))
      if (is_gimple_assign (user) && is_silenced (user))
        return true;
  return false;
}

void
release_carriers (function *fn)
{
  calculate_dominance_info (CDI_DOMINATORS);
  hash_set<tree> erased;
  std::vector<gimple *> divisions = divisions_in (fn);
  for (gimple *division : divisions)
    erase_ranges_from (division, erased);
  for (gimple *division : divisions)
    release (division);
}

}
