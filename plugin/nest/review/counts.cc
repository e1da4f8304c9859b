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

/* Whether niter can follow both sides of the test at EXIT.  */
bool
compares_inductions (class loop *loop, edge exit)
{
  gcond *test = safe_dyn_cast<gcond *> (last_statement (exit->src));
  affine_iv iv;
  tree assumption;
  auto is_followed = [&] (tree side) {
    return simple_iv_with_niters (loop, exit->src->loop_father, side, &iv,
                                  &assumption, false);
  };
  return test && is_followed (gimple_cond_lhs (test))
         && is_followed (gimple_cond_rhs (test));
}

/* That the counter does not wrap may have become an assumption: a test that
   showed it may no longer dominate the loop, and a switch counts as a way out
   until it is folded.  The vectoriser tests such an assumption itself.  */
bool
is_still_counted (class loop *loop)
{
  for (edge e : get_loop_exit_edges (loop))
    if (is_counted_exit (loop, e) || compares_inductions (loop, e))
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
