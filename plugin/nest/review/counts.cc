#include "plugin/nest/review/counts.h"

namespace loopwise
{

namespace
{

bool
is_counted_exit (class loop *loop, edge exit)
{
  tree_niter_desc niter;
  return number_of_iterations_exit (loop, exit, &niter, false);
}

bool
is_counted (class loop *loop)
{
  for (edge e : get_loop_exit_edges (loop))
    if (is_counted_exit (loop, e))
      return true;
  return false;
}

/* Whether LOOP holds a volatile asm, such as a switch.  Until that is gone,
   niter has to assume that LOOP ends.  */
bool
has_volatile_asm (class loop *loop)
{
  std::vector<basic_block> body (loop->num_nodes);
  get_loop_body_with_size (loop, body.data (), body.size ());
  for (basic_block bb : body)
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
      if (gasm *as = dyn_cast<gasm *> (gsi_stmt (gsi)))
        if (gimple_asm_volatile_p (as))
          return true;
  return false;
}

bool
is_still_counted (class loop *loop)
{
  tree_niter_desc niter;
  for (edge e : get_loop_exit_edges (loop))
    if (number_of_iterations_exit_assumptions (loop, e, &niter, nullptr)
        && (integer_nonzerop (niter.assumptions) || has_volatile_asm (loop)))
      return true;
  return false;
}

/* Whether STMT, in OUTER, uses a value that is made from one set in TOP.  */
bool
depends_on (gimple *stmt, class loop *top, class loop *outer,
            std::set<gimple *> &seen)
{
  if (!gimple_bb (stmt) || !flow_bb_inside_loop_p (outer, gimple_bb (stmt))
      || !seen.insert (stmt).second)
    return false;
  if (flow_bb_inside_loop_p (top, gimple_bb (stmt)))
    return true;
  ssa_op_iter iter;
  use_operand_p use;
  FOR_EACH_PHI_OR_STMT_USE (use, stmt, iter, SSA_OP_USE)
  if (TREE_CODE (USE_FROM_PTR (use)) == SSA_NAME
      && depends_on (SSA_NAME_DEF_STMT (USE_FROM_PTR (use)), top, outer, seen))
    return true;
  return false;
}

}

bool
feeds_a_count (class loop *top)
{
  for (class loop *outer = loop_outer (top); loop_outer (outer);
       outer = loop_outer (outer))
    for (edge e : get_loop_exit_edges (outer))
      {
        std::set<gimple *> seen;
        gimple *test = last_statement (e->src);
        if (test && is_a<gcond *> (test) && depends_on (test, top, outer, seen)
            && is_counted_exit (outer, e))
          return true;
      }
  return false;
}

std::vector<int>
counted_loops ()
{
  std::vector<int> counted;
  for (class loop *loop : loops_of (cfun))
    if (is_counted (loop))
      counted.push_back (loop->num);
  return counted;
}

void
verify_counts (const std::vector<int> &counted)
{
  for (int number : counted)
    if (get_loop (cfun, number) && !is_still_counted (get_loop (cfun, number)))
      internal_error ("loopwise: loop %d can no longer be counted", number);
}

}
