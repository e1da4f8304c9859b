/* With min(16) multiple(16), turns

     for (i = 0; i < s->n; i++)
       body;

   into

     n = s->n;
     FACT (n >= 16), FACT (n % 16 == 0);
     i = 0;
     do
       body;
     while (++i != n);

   The two are equal when the condition is stable and the only way out, and the
   promise is kept.  A fact, of values/fact.h, costs nothing at run time.  Only
   where GCC might vectorise or unroll the loop, and could not follow the facts
   to its count, does the loop get a counter of its own.  */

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

/* The one edge into LOOP, which need not come from a preheader.  */
edge
entry_edge (const class loop *loop)
{
  edge first = EDGE_PRED (loop->header, 0);
  return first->src == loop->latch ? EDGE_PRED (loop->header, 1) : first;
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
      m_facts (facts), m_tests_first (m_shape.tests_first ()),
      m_preheader (loop_preheader_edge (m_shape.loop)->src)
{
}

/* GCC learns from a test such as `i < hi' that an unsigned I does not wrap,
   and so that a[i] moves in even steps.  That goes with the test, so each
   extension of I gets a counter of its own.  */
void
loop_rewrite::find_extensions ()
{
  bool replaced
      = m_facts.test == LW_TEST_RECOUNTS || m_facts.test == LW_TEST_UNEQUAL;
  if (!replaced || !m_gap.may_wrap || m_gap.test == LW_WHILE_UNEQUAL)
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
  tree count = m_trees.gap, type = TREE_TYPE (count);
  auto apply = [&] (tree_code code, uint64_t n) {
    count = fold_build2 (code, type, count, build_int_cstu (type, n));
  };
  apply (MINUS_EXPR, f.bias);
  apply (TRUNC_DIV_EXPR, f.step);
  if (m_gap.bits < TYPE_PRECISION (unsigned_type_node))
    type = unsigned_type_node;
  count = fold_convert (type, count);
  apply (PLUS_EXPR, f.add);
  return m_facts.runs.min == m_facts.runs.max
             ? build_int_cstu (type, m_facts.runs.min)
             : ahead_of_loop (count);
}

/* Rotating a loop around this one gives new names to the values from its head.
   A use of each name in the gap, ahead of this loop, is renamed with them.  */
void
loop_rewrite::track_names ()
{
  auto collect = [] (tree *part, int *, void *names) {
    if (TREE_CODE (*part) == SSA_NAME)
      static_cast<std::vector<tree> *> (names)->push_back (*part);
    return NULL_TREE;
  };
  std::vector<tree> names;
  for (tree value : { m_trees.low, m_trees.high, m_trees.gap })
    walk_tree (&value, collect, &names, nullptr);
  for (tree name : names)
    {
      gassign *use
          = gimple_build_assign (make_ssa_name (TREE_TYPE (name)), name);
      gimple_stmt_iterator end = gsi_last_bb (m_preheader);
      gsi_insert_after (&end, use, GSI_NEW_STMT);
      m_tracked.emplace_back (name, use);
    }
}

void
loop_rewrite::follow_names ()
{
  for (const auto &tracked : m_tracked)
    {
      for (tree *value : { &m_trees.low, &m_trees.high, &m_trees.gap })
        *value = simplify_replace_tree (*value, tracked.first,
                                        gimple_assign_rhs1 (tracked.second));
      gimple_stmt_iterator gsi = gsi_for_stmt (tracked.second);
      gsi_remove (&gsi, true);
      release_defs (tracked.second);
    }
}

void
loop_rewrite::add_counters ()
{
  if (m_facts.counted || m_facts.test == LW_TEST_FAILS)
    track_names ();
  if (m_facts.test == LW_TEST_RECOUNTS)
    {
      m_count = trip_count ();
      tree type = TREE_TYPE (m_count);
      m_trips = add_counter (build_int_cst (type, !m_tests_first),
                             build_one_cst (type));
    }
  if (m_extensions.empty ())
    return;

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
  if (m_facts.test == LW_TEST_RECOUNTS)
    stay_when (m_shape.ends[0], NE_EXPR, m_trips, m_count);
  else if (m_facts.test == LW_TEST_UNEQUAL)
    stay_when (m_shape.ends[0], NE_EXPR, m_trees.sides[0], m_trees.sides[1]);
  else if (m_facts.test == LW_TEST_FAILS)
    stay_when (m_shape.ends[0], NE_EXPR, boolean_true_node, boolean_true_node);
  if (m_facts.max != LW_NO_MAX)
    record_niter_bound (m_shape.loop,
                        m_facts.max - (m_facts.max && body_follows_latch),
                        false, true);

  /* A profile knows better than a hint.  */
  if (m_facts.used.avg && !flag_branch_probabilities)
    record_niter_bound (
        m_shape.loop,
        m_facts.used.avg - (body_follows_latch || !rotation_lowers_estimate),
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

/* States on ENTRY that the new counter's bound keeps the promise.  */
void
loop_rewrite::state_of_count (fact_writer &entry) const
{
  const lw_promise &runs = m_facts.runs;
  tree type = TREE_TYPE (m_count);
  bool fits = runs.max != LW_NO_MAX
              && wi::leu_p (runs.max, wi::to_widest (TYPE_MAX_VALUE (type)));
  if (fits)
    {
      entry.compares (m_count, GE_EXPR, runs.min);
      entry.compares (m_count, LE_EXPR, runs.max);
    }
  entry.divides (fits ? runs.multiple : least_bit_hwi (runs.multiple),
                 m_count);
}

/* States on OUT that the gap is at least, or for LE_EXPR at most, LIMIT.  A
   comparison of the side that is not constant is what GCC reads best.  */
void
loop_rewrite::state_limit (fact_writer &out, tree_code code,
                           uint64_t limit) const
{
  if (!has_ordered_variable ())
    out.compares (m_trees.gap, code, limit);
  else if (TREE_CODE (m_trees.low) == INTEGER_CST)
    out.compares (first_value (m_trees.high), code,
                  wi::to_widest (first_value (m_trees.low)) + limit);
  else
    out.compares (first_value (m_trees.low), swap_tree_comparison (code),
                  wi::to_widest (first_value (m_trees.high)) - limit);
}

/* Whether the gap is the true distance of an integer from a constant.  */
bool
loop_rewrite::has_ordered_variable () const
{
  return m_gap.one_variable && !m_gap.narrow
         && INTEGRAL_TYPE_P (TREE_TYPE (m_trees.counter))
         && !(m_gap.test == LW_WHILE_UNEQUAL && m_gap.may_wrap);
}

/* BASE, a side at the first test, in the type of the test.  */
tree
loop_rewrite::first_value (tree base) const
{
  tree type = TREE_TYPE (m_trees.counter);
  return fold_convert (type, modular (unsigned_type_for (type), base));
}

void
loop_rewrite::state_gap (fact_writer &out) const
{
  const lw_gap_facts &gap = m_facts.gap;
  tree type = TREE_TYPE (m_trees.gap);
  if (gap.least)
    state_limit (out, GE_EXPR, gap.least);
  if (m_facts.used.max != LW_NO_MAX)
    state_limit (out, LE_EXPR, gap.most);
  if (m_facts.used.multiple != 1)
    out.divides (gap.multiple,
                 fold_build2 (PLUS_EXPR, type, m_trees.gap,
                              build_int_cstu (type, gap.offset)));
}

/* States on OUT what holds even if the first test fails, with a gap below 0.
 */
void
loop_rewrite::state_gap_if_positive (fact_writer &out) const
{
  if (!has_ordered_variable ())
    return;
  if (m_facts.used.max != LW_NO_MAX)
    state_limit (out, LE_EXPR, m_facts.gap.most);
  if (integer_zerop (m_trees.low) && !m_facts.gap.offset)
    out.divides_if_positive (m_facts.gap.multiple, first_value (m_trees.high));
}

void
loop_rewrite::state_facts ()
{
  follow_names ();
  if (!m_facts.counted && m_facts.test != LW_TEST_FAILS)
    return;
  location_t place = gimple_location (last_statement (m_shape.ends[0]->src));
  fact_writer ahead (single_succ_edge (m_preheader), place);
  if (m_facts.test == LW_TEST_FAILS)
    {
      /* That is where a tail's `n % 4' is found to be 0.  */
      if (m_gap.never_negative && !m_gap.narrow
          && m_gap.test != LW_WHILE_AT_MOST)
        ahead.compares (m_trees.gap, LE_EXPR, 0);
      return;
    }
  if (m_facts.unconditional)
    state_gap (ahead);
  else
    state_gap_if_positive (ahead);

  if (m_tests_first && !m_facts.rotate)
    return;
  fact_writer entry (entry_edge (m_shape.loop), place);
  if (!m_facts.unconditional)
    state_gap (entry);
  if (m_facts.test == LW_TEST_RECOUNTS)
    state_of_count (entry);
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
