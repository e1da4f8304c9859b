#include "plugin/assume/values/fact.h"

namespace loopwise
{

namespace
{

/* The statements that feed a fact are few.  */
const unsigned deepest_feed = 6;

const unsigned longest_way_to_end = 3;
const unsigned longest_run = 8;

bool written = false;

/* The plugin tells its own calls by their no-warning bit.  A mistake does no
   harm, as every such branch states something true.  */
bool
is_dead_end (basic_block bb)
{
  /* GCC merges dead ends, and may leave empty blocks on the way.  */
  for (unsigned i = 0;
       i < longest_way_to_end && single_succ_p (bb) && !last_statement (bb);
       i++)
    bb = single_succ (bb);
  return is_unreachable (bb) && is_silenced (last_statement (bb));
}

bool
feeds_facts (gimple *stmt, unsigned depth)
{
  if (is_a<gcond *> (stmt))
    return fact_at (gimple_bb (stmt));
  tree result = is_gimple_assign (stmt) ? gimple_assign_lhs (stmt) : NULL_TREE;
  if (!result || TREE_CODE (result) != SSA_NAME || depth == 0)
    return false;
  use_operand_p use;
  imm_use_iterator uses;
  FOR_EACH_IMM_USE_FAST (use, uses, result)
    if (!is_gimple_debug (USE_STMT (use))
        && !feeds_facts (USE_STMT (use), depth - 1))
      return false;
  return true;
}

/* The statement that joins the parts of the Boolean VALUE, if all of them are
   TRUTH when it is; or null.  */
gassign *
conjunction_of (tree value, bool truth)
{
  gassign *def = assignment_of (value);
  return def && TREE_CODE (TREE_TYPE (value)) == BOOLEAN_TYPE
                 && TYPE_PRECISION (TREE_TYPE (value)) == 1
                 && gimple_assign_rhs_code (def)
                        == (truth ? BIT_AND_EXPR : BIT_IOR_EXPR)
             ? def
             : nullptr;
}

/* States on OUT that the Boolean VALUE is TRUTH.  */
void
state_parts (fact_writer &out, tree value, bool truth, unsigned depth)
{
  gassign *def = assignment_of (value);
  tree a = def ? gimple_assign_rhs1 (def) : NULL_TREE;
  tree_code code = def ? gimple_assign_rhs_code (def) : ERROR_MARK;
  if (depth > 0 && conjunction_of (value, truth))
    for (tree part : { a, gimple_assign_rhs2 (def) })
      state_parts (out, part, truth, depth - 1);
  else if (TREE_CODE_CLASS (code) == tcc_comparison
           && INTEGRAL_TYPE_P (TREE_TYPE (a))
           && !contains_abnormal_ssa_name_p (a)
           && !contains_abnormal_ssa_name_p (gimple_assign_rhs2 (def)))
    out.holds (truth ? code : invert_tree_comparison (code, false), a,
               gimple_assign_rhs2 (def));
  else if (!contains_abnormal_ssa_name_p (value))
    out.holds (truth ? NE_EXPR : EQ_EXPR, value,
               build_zero_cst (TREE_TYPE (value)));
}

bool
is_constant (tree type, const widest_int &n)
{
  return wi::fits_to_tree_p (n, type);
}

}

void
fact_writer::holds (tree_code code, tree a, tree b, gimple_seq needed)
{
  if (unreachable_is_checked ()
      || (TREE_CODE (a) == INTEGER_CST && TREE_CODE (b) == INTEGER_CST))
    return;
  for (tree *operand : { &a, &b })
    {
      gimple_seq stmts = nullptr;
      *operand = force_gimple_operand (unshare_expr (*operand), &stmts, true,
                                       NULL_TREE);
      gimple_seq_add_seq (&needed, stmts);
    }
  gcond *test = gimple_build_cond (invert_tree_comparison (code, false), a, b,
                                   NULL_TREE, NULL_TREE);
  gimple_set_location (test, m_place);
  gimple_seq_add_stmt (&needed, test);

  /* The block after the test keeps a loop's preheader or latch simple.  */
  basic_block bb = split_edge (m_edge);
  basic_block rest = split_edge (single_succ_edge (bb));
  gimple_stmt_iterator end = gsi_last_bb (bb);
  gsi_insert_seq_after (&end, needed, GSI_NEW_STMT);
  single_succ_edge (bb)->flags = EDGE_FALSE_VALUE;

  basic_block dead = create_empty_bb (bb);
  dead->count = profile_count::zero ();
  add_bb_to_loop (dead, current_loops->tree_root);
  make_edge (bb, dead, EDGE_TRUE_VALUE)->probability
      = profile_probability::never ();
  end = gsi_last_bb (dead);
  gsi_insert_after (&end, build_dead_end (m_place), GSI_NEW_STMT);
  if (dom_info_available_p (CDI_DOMINATORS))
    set_immediate_dominator (CDI_DOMINATORS, dead, bb);
  m_edge = single_succ_edge (rest);
}

void
fact_writer::compares (tree value, tree_code code, const widest_int &limit)
{
  /* GCC does not always follow a range back through a product.  It does drop
     the later of two facts that it finds to be equal.  */
  tree type = TREE_TYPE (value);
  gassign *def = assignment_of (value);
  if (def && gimple_assign_rhs_code (def) == MULT_EXPR
      && TYPE_OVERFLOW_UNDEFINED (type)
      && TREE_CODE (gimple_assign_rhs2 (def)) == INTEGER_CST
      && tree_int_cst_sgn (gimple_assign_rhs2 (def)) > 0
      && !contains_abnormal_ssa_name_p (gimple_assign_rhs1 (def)))
    {
      widest_int factor = wi::to_widest (gimple_assign_rhs2 (def));
      compares (gimple_assign_rhs1 (def), code,
                code == GE_EXPR ? wi::div_ceil (limit, factor, SIGNED)
                                : wi::div_floor (limit, factor, SIGNED));
    }
  if (is_constant (type, limit)
      && is_constant (type, code == GE_EXPR ? limit - 1 : limit + 1))
    holds (code, value, wide_int_to_tree (type, limit));
}

void
fact_writer::divides (uint64_t divisor, tree value)
{
  tree type = TREE_TYPE (value);
  if (divisor > 1 && is_constant (type, divisor))
    holds (EQ_EXPR,
           fold_build2 (TRUNC_MOD_EXPR, type, value,
                        build_int_cstu (type, divisor)),
           build_zero_cst (type));
}

/* The remainder of a negative number is not positive either.  */
void
fact_writer::divides_if_positive (uint64_t divisor, tree value)
{
  tree type = TREE_TYPE (value);
  if (divisor > 1 && is_constant (type, divisor))
    holds (LE_EXPR,
           fold_build2 (TRUNC_MOD_EXPR, type, value,
                        build_int_cstu (type, divisor)),
           build_zero_cst (type));
}

gcall *
build_dead_end (location_t place)
{
  gcall *call
      = gimple_build_call (builtin_decl_explicit (BUILT_IN_UNREACHABLE), 0);
  gimple_call_set_ctrl_altering (call, true);
  gimple_set_location (call, place);
  silence (call);
  written = true;
  return call;
}

bool
facts_written ()
{
  return written;
}

bool
is_unreachable (basic_block bb)
{
  return EDGE_COUNT (bb->succs) == 0 && bb->index != EXIT_BLOCK
         && gimple_seq_unreachable_p (bb_seq (bb));
}

edge
fact_at (basic_block bb)
{
  if (EDGE_COUNT (bb->succs) != 2
      || !safe_dyn_cast<gcond *> (last_statement (bb)))
    return nullptr;
  for (unsigned i : { 0, 1 })
    if (is_dead_end (EDGE_SUCC (bb, i)->dest))
      return EDGE_SUCC (bb, !i);
  return nullptr;
}

std::vector<edge>
facts_in (function *fn)
{
  std::vector<edge> facts;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    if (edge fact = fact_at (bb))
      facts.push_back (fact);
  return facts;
}

gassign *
assignment_of (tree value)
{
  return TREE_CODE (value) == SSA_NAME
             ? dyn_cast<gassign *> (SSA_NAME_DEF_STMT (value))
             : nullptr;
}

edge
with_own_block (edge fact)
{
  return single_pred_p (fact->dest) ? fact
                                    : single_pred_edge (split_edge (fact));
}

edge
end_of_facts (edge fact)
{
  fact = with_own_block (fact);
  for (unsigned i = 0; i < longest_run && fact_at (fact->dest); i++)
    {
      for (auto gsi = gsi_start_nondebug_bb (fact->dest); !gsi_end_p (gsi);
           gsi_next_nondebug (&gsi))
        if (!only_feeds_facts (gsi_stmt (gsi)))
          return fact;
      fact = with_own_block (fact_at (fact->dest));
    }
  return fact;
}

gcond *
test_of (edge fact)
{
  return as_a<gcond *> (last_statement (fact->src));
}

tree_code
relation_of (edge fact)
{
  gcond *test = test_of (fact);
  tree type = TREE_TYPE (gimple_cond_lhs (test));
  if (!INTEGRAL_TYPE_P (type) && !POINTER_TYPE_P (type))
    return ERROR_MARK;
  return fact->flags & EDGE_TRUE_VALUE
             ? gimple_cond_code (test)
             : invert_tree_comparison (gimple_cond_code (test), false);
}

bool
only_feeds_facts (gimple *stmt)
{
  return feeds_facts (stmt, deepest_feed);
}

void
split_conjunction (edge fact)
{
  gcond *test = test_of (fact);
  tree_code code = relation_of (fact);
  if ((code != NE_EXPR && code != EQ_EXPR)
      || !integer_zerop (gimple_cond_rhs (test))
      || !conjunction_of (gimple_cond_lhs (test), code == NE_EXPR))
    return;
  fact_writer out (fact, gimple_location (test));
  state_parts (out, gimple_cond_lhs (test), code == NE_EXPR, deepest_feed);
  forget (fact);
}

void
forget (edge fact)
{
  gcond *test = test_of (fact);
  if (fact->flags & EDGE_TRUE_VALUE)
    gimple_cond_make_true (test);
  else
    gimple_cond_make_false (test);
  update_stmt (test);
}

}
