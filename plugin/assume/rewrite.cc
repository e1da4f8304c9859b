/* With min(16) multiple(16), turns

     for (i = lo; i < s->hi; i++)
       body;

   into

     count = (s->hi - lo) & -16;
     i = lo, trips = 0;
     do
       body, i++;
     while (++trips != count);

   The two are equal when the condition is stable and the only way out, and the
   promise is kept.  The facts are now in the code itself, so they survive
   whatever GCC does next, with or without the plugin.  */

#include "plugin/assume/rewrite.h"
#include "plugin/assume/obstacle.h"

namespace loopwise
{

namespace
{

/* Makes the test that END leaves from stay in the loop when A CODE B.  */
void
stay_when (edge end, tree_code code, tree a, tree b)
{
  auto *test = as_a<gcond *> (last_statement (end->src));
  if (end->flags & EDGE_TRUE_VALUE)
    code = invert_tree_comparison (code, false);
  gimple_cond_set_condition (test, code, a, b);
  update_stmt (test);
}

void
turn_phis_into_copies (basic_block bb)
{
  for (gphi_iterator i = gsi_start_phis (bb); !gsi_end_p (i);)
    {
      tree result = gimple_phi_result (i.phi ());
      tree value = gimple_phi_arg_def (i.phi (), 0);
      if (virtual_operand_p (result))
        {
          gsi_next (&i);
          continue;
        }
      remove_phi_node (&i, false);
      gimple_stmt_iterator top = gsi_after_labels (bb);
      gsi_insert_before (&top, gimple_build_assign (result, value),
                         GSI_NEW_STMT);
    }
}

}

loop_rewrite::loop_rewrite (loop_shape shape, const lw_gap &gap,
                            const gap_trees &trees,
                            const lw_count_facts &facts)
    : m_shape (std::move (shape)), m_gap (gap), m_trees (trees),
      m_facts (facts), m_tests_first (m_shape.tests_first ())
{
}

/* GCC learns from a test such as `i < hi' that an unsigned I does not wrap,
   and so that a[i] moves in even steps.  That goes with the test, so each
   extension of I gets a counter of its own.  */
void
loop_rewrite::find_extensions ()
{
  if (!m_facts.recount || !m_gap.may_wrap || m_gap.test == LW_WHILE_UNEQUAL)
    return;
  tree type = TREE_TYPE (m_trees.counter), bits = unsigned_type_for (type);
  for (gimple *stmt : statements_of (m_shape.loop))
    {
      affine_iv iv;
      auto *assign = dyn_cast<gassign *> (stmt);
      if (!assign || !CONVERT_EXPR_CODE_P (gimple_assign_rhs_code (assign)))
        continue;
      tree from = gimple_assign_rhs1 (assign);
      tree wide = TREE_TYPE (gimple_assign_lhs (assign));
      if (TREE_CODE (wide) != INTEGER_TYPE
          || TYPE_PRECISION (wide) < m_gap.bits + 2
          || !types_compatible_p (TREE_TYPE (from), type)
          || !simple_iv (m_shape.loop, loop_containing_stmt (stmt), from, &iv,
                         false)
          || !tree_int_cst_equal (iv.step, m_trees.motion.step))
        continue;

      /* The value for the next test does not wrap once this one has passed. */
      tree lead = fold_build2 (MINUS_EXPR, bits, modular (bits, iv.base),
                               modular (bits, m_trees.motion.base));
      if (integer_zerop (lead))
        m_extensions.push_back ({ assign, 0 });
      else if (m_tests_first && !m_shape.in_head (gimple_bb (stmt))
               && operand_equal_p (lead, fold_convert (bits, iv.step), 0))
        m_extensions.push_back ({ assign, 1 });
    }
}

tree
loop_rewrite::ahead_of_loop (tree value) const
{
  gimple_seq stmts = nullptr;
  value = force_gimple_operand (unshare_expr (value), &stmts, true, NULL_TREE);
  gimple_stmt_iterator end
      = gsi_last_bb (loop_preheader_edge (m_shape.loop)->src);
  gsi_insert_seq_after (&end, stmts, GSI_NEW_STMT);
  return value;
}

/* Returns a name that is FIRST in the first iteration, and STEP more in each
   one after.  It steps at the top, so that rotation leaves one PHI.  */
tree
loop_rewrite::add_counter (tree first, tree step) const
{
  class loop *loop = m_shape.loop;
  tree type = TREE_TYPE (first);
  tree before = make_ssa_name (type), now = make_ssa_name (type);
  gphi *phi = create_phi_node (before, loop->header);
  add_phi_arg (phi,
               ahead_of_loop (fold_build2 (MINUS_EXPR, type, first, step)),
               loop_preheader_edge (loop), UNKNOWN_LOCATION);
  add_phi_arg (phi, now, loop_latch_edge (loop), UNKNOWN_LOCATION);
  gimple_stmt_iterator top = gsi_after_labels (loop->header);
  gsi_insert_before (&top, gimple_build_assign (now, PLUS_EXPR, before, step),
                     GSI_NEW_STMT);
  return now;
}

tree
loop_rewrite::trip_count () const
{
  const lw_count_formula &f = m_facts.formula;
  tree type = build_nonstandard_integer_type (m_gap.bits, true);
  tree count = fold_build2 (MINUS_EXPR, type, modular (type, m_trees.high),
                            modular (type, m_trees.low));
  auto apply = [&] (tree_code code, uint64_t n) {
    count = fold_build2 (code, type, count, build_int_cstu (type, n));
  };
  apply (MINUS_EXPR, f.bias);
  apply (TRUNC_DIV_EXPR, f.step);
  if (m_gap.bits < TYPE_PRECISION (unsigned_type_node))
    type = unsigned_type_node;
  count = fold_convert (type, count);
  apply (PLUS_EXPR, f.add);
  apply (BIT_AND_EXPR, f.mask);
  apply (MAX_EXPR, f.floor);
  return ahead_of_loop (count);
}

/* Where the bound is the count plus a constant, the code that follows uses
   that sum instead, and so learns what is known of the count.  */
void
loop_rewrite::refine_bound () const
{
  const lw_count_formula &f = m_facts.formula;
  tree bound = m_trees.high, type = TREE_TYPE (bound);
  if (TREE_CODE (bound) != SSA_NAME || TREE_CODE (type) != INTEGER_TYPE
      || TREE_CODE (m_trees.low) != INTEGER_CST || f.step != 1 || m_gap.narrow
      || (f.mask == UINT64_MAX && !f.floor))
    return;
  tree bits = TREE_TYPE (m_count);
  tree start = fold_build2 (MINUS_EXPR, bits, fold_convert (bits, m_trees.low),
                            build_int_cstu (bits, f.add));
  tree refined = ahead_of_loop (
      fold_convert (type, fold_build2 (PLUS_EXPR, bits, m_count, start)));

  /* A constant changes what an address is and what may throw, so GCC's own
     propagation has to put it in.  */
  if (TREE_CODE (refined) != SSA_NAME)
    {
      gassign *copy = gimple_build_assign (make_ssa_name (type), refined);
      gimple_stmt_iterator end
          = gsi_last_bb (loop_preheader_edge (m_shape.loop)->src);
      gsi_insert_after (&end, copy, GSI_NEW_STMT);
      refined = gimple_assign_lhs (copy);
    }

  /* A loop that never starts says nothing of its bound.  */
  basic_block known = m_tests_first && !m_facts.enters ? m_shape.body->dest
                                                       : m_shape.loop->header;
  gimple *user;
  imm_use_iterator users;
  FOR_EACH_IMM_USE_STMT (user, users, bound)
    if (gimple_code (user) != GIMPLE_PHI && !is_gimple_debug (user)
        && dominated_by_p (CDI_DOMINATORS, gimple_bb (user), known))
      {
        use_operand_p use;
        FOR_EACH_IMM_USE_ON_STMT (use, users)
          SET_USE (use, refined);
        update_stmt (user);
      }
}

void
loop_rewrite::add_counters ()
{
  if (!m_facts.recount)
    return;
  m_count = trip_count ();
  tree type = TREE_TYPE (m_count);
  m_trips = add_counter (build_int_cst (type, !m_tests_first),
                         build_one_cst (type));
  refine_bound ();

  tree narrow = TREE_TYPE (m_trees.counter);
  tree base = fold_convert (
      narrow, modular (unsigned_type_for (narrow), m_trees.motion.base));
  for (const extension &e : m_extensions)
    {
      tree wide = TREE_TYPE (gimple_assign_lhs (e.stmt));
      HOST_WIDE_INT step = int_cst_value (m_trees.motion.step);
      tree counter = add_counter (fold_convert (wide, base),
                                  build_int_cst (wide, step));
      gimple_stmt_iterator gsi = gsi_for_stmt (e.stmt);
      gimple_assign_set_rhs_with_ops (
          &gsi, PLUS_EXPR, counter, build_int_cst (wide, e.steps ? step : 0));
      update_stmt (gsi_stmt (gsi));
    }
}

void
loop_rewrite::rotate ()
{
  std::vector<basic_block> &head = m_shape.head;
  std::vector<basic_block> copies;
  bool copied = copy_loop_head (m_shape.loop, m_shape.body, head, copies);
  gcc_assert (copied);
  m_old_headers = { head[0], copies[0] };
  if (!m_facts.enters)
    return;
  for (edge end : m_shape.ends)
    {
      auto original = std::find (head.begin (), head.end (), end->src);
      if (original != head.end ()
          && (end->flags & (EDGE_TRUE_VALUE | EDGE_FALSE_VALUE)))
        stay_when (find_edge (copies[original - head.begin ()], end->dest),
                   EQ_EXPR, boolean_true_node, boolean_true_node);
    }
}

void
loop_rewrite::change_tests ()
{
  bool body_follows_latch = m_facts.rotate || m_shape.starts_with_body ();
  if (m_facts.rotate)
    rotate ();
  if (m_facts.recount)
    stay_when (m_shape.ends[0], NE_EXPR, m_trips, m_count);
  if (m_facts.max != LW_NO_MAX)
    record_niter_bound (m_shape.loop,
                        m_facts.max - (m_facts.max && body_follows_latch),
                        false, true);

  /* A profile knows better than a hint.  */
  if (m_facts.used.avg && !flag_branch_probabilities)
    record_niter_bound (m_shape.loop, m_facts.used.avg - body_follows_latch,
                        true, false);
}

/* Rotation leaves the old header and its copy one way in each.  GCC would
   remove their PHIs as it merges the blocks, and for each of them look through
   every loop of the function.  */
void
loop_rewrite::dissolve_old_headers ()
{
  for (basic_block bb : m_old_headers)
    if (single_pred_p (bb))
      turn_phis_into_copies (bb);
}

void
hoist (class loop *loop, const std::vector<gimple *> &invariants)
{
  edge entry = loop_preheader_edge (loop);
  gphi *memory = get_virtual_phi (loop->header);
  for (gimple *stmt : invariants)
    {
      gimple_stmt_iterator from = gsi_for_stmt (stmt);
      gsi_move_to_bb_end (&from, entry->src);
      reset_flow_sensitive_info (gimple_get_lhs (stmt));
      if (memory && gimple_vuse (stmt))
        SET_USE (gimple_vuse_op (stmt), PHI_ARG_DEF_FROM_EDGE (memory, entry));
    }
}

}
