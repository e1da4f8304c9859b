#include "plugin/nest/emit/guards.h"
#include "plugin/asm.h"
#include "plugin/observe/slots.h"
#include "plugin/options.h"

namespace loopwise
{

namespace
{

/* Adds 1 to an element of the array that 'count-guards' names.  */
void
count_outcome (basic_block bb, bool held)
{
  if (!options.guard_counter)
    return;
  tree name = get_identifier (options.guard_counter);
  varpool_node *known = varpool_node::get_for_asmname (name);
  tree array
      = known
            ? known->decl
            : build_decl (UNKNOWN_LOCATION, VAR_DECL, name,
                          build_array_type_nelts (long_unsigned_type_node, 2));
  if (!known)
    {
      TREE_PUBLIC (array) = DECL_EXTERNAL (array) = TREE_ADDRESSABLE (array)
          = true;
      varpool_node::get_create (array);
    }
  tree element = build4 (ARRAY_REF, long_unsigned_type_node, array,
                         size_int (!held), NULL_TREE, NULL_TREE);
  tree count = make_ssa_name (long_unsigned_type_node);
  append (bb, gimple_build_assign (count, element));
  append (bb, gimple_build_assign (
                  unshare_expr (element),
                  compute (bb, PLUS_EXPR, TREE_TYPE (count), count,
                           build_one_cst (TREE_TYPE (count)))));
}

/* Moves INVARIANTS on to a block that is reached if COMPARISON holds.  */
void
pass_test (invariant_writer &invariants, tree comparison, basic_block failure,
           profile_probability probability)
{
  basic_block from = invariants.home;
  invariants.home = new_block (from, from->loop_father,
                               from->count.apply_probability (probability));
  branch (from, comparison, invariants.home, failure, probability);
}

/* A test for a border goes to STEP if it fails, and any other to FAILURE.  */
void
pass_tests (const lw_plan &plan, const lw_tests &tests,
            const guard_counters &counters, invariant_writer &invariants,
            basic_block failure, basic_block step = nullptr)
{
  /* A loop is as likely short as long, and neither path should pay for the
     registers of the other.  */
  profile_probability passes = profile_probability::likely ();
  for (int i = 0; i < tests.count; i++)
    {
      const lw_test &test = *lw_test_in (&plan, &tests, i);
      pass_test (invariants, invariants.relation (test.relation),
                 test.purpose == LW_FOR_BORDER
                     ? step
                     : counters.failing (tests.index[i], failure),
                 test.purpose == LW_FOR_LENGTH ? profile_probability::even ()
                                               : passes);
      passes = profile_probability::very_likely ();
    }
}

/* When the guard of such a plan fails, so does the last entry test reached. */
void
empty_original (const region &r)
{
  auto last = std::find_if (r.blocks.rbegin (), r.blocks.rend (),
                            [] (const region_block &b) { return b.forced; });
  gcond *test = as_a<gcond *> (last_statement (last->bb));
  if (last->forced->flags & EDGE_TRUE_VALUE)
    gimple_cond_make_false (test);
  else
    gimple_cond_make_true (test);
  update_stmt (test);
}

tree
choose (basic_block bb, tree condition, tree yes, tree no)
{
  if (TREE_CODE (condition) == INTEGER_CST)
    return integer_zerop (condition) ? no : yes;
  tree chosen = make_ssa_name (sizetype);
  append (bb, gimple_build_assign (chosen, COND_EXPR, condition, yes, no));
  return chosen;
}

/* Zero unless the gate holds, which a short loop does not wait to find out. */
tree
pass_gate (const lw_plan &plan, int leaf, const guard_counters &counters,
           invariant_writer writer, tree trips, basic_block *after)
{
  const lw_action &action = plan.action[leaf];

  /* At a test for a single trip GCC would peel the second copy, and forget
     what it knew of that loop.  */
  int fewest
      = action.chunk > 1 ? action.chunk : std::max (action.lanes / 2, 3);
  basic_block start = writer.home = *after;
  basic_block shut = new_block (start, start->loop_father, start->count);
  *after = new_block (shut, start->loop_father, start->count);
  pass_test (writer,
             build2 (GE_EXPR, boolean_type_node, trips, size_int (fewest)),
             counters.failing (guard_counters::gate_length (leaf), shut),
             profile_probability::very_likely ());
  pass_tests (plan, action.gate, counters, writer, shut);
  counters.pass (leaf, writer.home);
  shut->count -= writer.home->count;
  count_outcome (writer.home, true);
  count_outcome (shut, false);
  fall_through (writer.home, *after);
  fall_through (shut, *after);

  gphi *phi = create_phi_node (make_ssa_name (sizetype), *after);
  add_phi_arg (phi, trips, single_succ_edge (writer.home), UNKNOWN_LOCATION);
  add_phi_arg (phi, size_zero_node, single_succ_edge (shut), UNKNOWN_LOCATION);
  return gimple_phi_result (phi);
}

/* Moves the trips of the loops that join LEAF into its own count.  */
void
join_counts (const lw_plan &plan, int leaf, invariant_writer &invariants,
             trip_counts &counts)
{
  basic_block bb = invariants.home;
  const lw_action &action = plan.action[leaf];
  tree &row = counts.of_loop[leaf], joined = boolean_true_node;
  for (int id = leaf - 1; id >= action.merged; id--)
    {
      for (int i = 0; i < action.join[id].count; i++)
        {
          tree test = invariants.relation (
              lw_test_in (&plan, &action.join[id], i)->relation);
          joined = compute (bb, BIT_AND_EXPR, boolean_type_node, joined,
                            compute (bb, TREE_CODE (test), boolean_type_node,
                                     TREE_OPERAND (test, 0),
                                     TREE_OPERAND (test, 1)));
        }
      tree &rows = counts.of_loop[id];
      row = compute (bb, MULT_EXPR, sizetype, row,
                     choose (bb, joined, rows, size_one_node));
      rows = choose (bb, joined, size_one_node, rows);
    }
}

}

void
write_guard (const description &d, const lw_plan &plan,
             const review_switch *review, const stretch_loop *around,
             const guard_counters &counters, invariant_writer &invariants)
{
  class loop *top = d.shape.loops[0];
  basic_block slow = split_edge (loop_preheader_edge (top));
  basic_block start = invariants.home = split_edge (single_pred_edge (slow));
  remove_edge (single_succ_edge (start));

  if (review)
    pass_test (invariants,
               build2 (NE_EXPR, boolean_type_node,
                       write_switch (start, *review), size_zero_node),
               slow, profile_probability::very_likely ());

  /* With no test, a block stays reachable until SSA form is whole again.  */
  auto keep_reachable = [&] (basic_block bb) {
    pass_test (
        invariants,
        build2 (EQ_EXPR, boolean_type_node, size_zero_node, size_zero_node),
        bb, profile_probability::always ());
  };
  if (!plan.guard.count || around)
    keep_reachable (slow);
  if (around)
    keep_reachable (around->step);
  if (around && around->worth_trying ())
    pass_test (invariants, around->worth_trying (), slow,
               profile_probability::very_likely ());
  pass_tests (plan, plan.guard, counters, invariants, slow,
              around ? around->step : nullptr);
  invariants.guard_has_held = true;
  slow->count = start->count - invariants.home->count;
  if (plan.original_is_idle)
    empty_original (d.shape);
  else if (lw_is_copied (&plan))
    {
      count_outcome (invariants.home, true);
      count_outcome (slow, false);
    }
}

trip_counts
write_counts (const lw_plan &plan, const guard_counters &counters,
              invariant_writer &invariants, basic_block *ahead)
{
  const lw_nest *nest = plan.analysis->nest;
  trip_counts counts = {};
  for (int id = 0; id < nest->loops; id++)
    counts.of_loop[id]
        = invariants.poly (plan.analysis->count[id].trips, sizetype);

  *ahead = invariants.home;
  LW_FOR_EACH_LEAF (leaf, nest)
    {
      join_counts (plan, leaf, invariants, counts);
      tree row = counts.of_loop[leaf];
      const lw_action &action = plan.action[leaf];
      if (!action.gate.count)
        counters.pass (leaf, invariants.home);
      counts.first_copy[leaf]
          = action.gate.count
                ? pass_gate (plan, leaf, counters, invariants, row, ahead)
                : row;
    }
  return counts;
}

void
write_tallies (const description &d, const lw_plan &plan,
               invariant_writer &invariants)
{
  const lw_analysis *analysis = plan.analysis;
  for (size_t n = 0; n < d.nodes.size (); n++)
    if (lw_is_tallied_ahead (analysis, n))
      {
        auto *tally = as_a<gasm *> (d.sources[n].stmt);
        auto input = [&] (tally_input i) {
          tree value = asm_input (tally, i);
          return TREE_CODE (value) == SSA_NAME ? invariants.poly (
                     *lw_poly_of (analysis, d.node_of.at (value)), sizetype)
                                               : value;
        };
        tree times = input (TALLY_TIMES);
        for (int id = d.nodes[n].loop; id != LW_NONE; id = d.loops[id].parent)
          times = compute (
              invariants.home, MULT_EXPR, sizetype, times,
              invariants.poly (analysis->count[id].trips, sizetype));
        append (invariants.home,
                copy_tally (tally, input (TALLY_VALUE), times));
      }
}

}
