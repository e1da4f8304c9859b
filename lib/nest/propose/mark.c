/* Marking: has the vectoriser judge one loop by the cost model of -O3.

   No code changes.  A loop is marked only if it needs no overlap test of the
   vectoriser's, so that its vectors are all that is added.  */

#include "lib/nest/propose/transformation.h"

lw_proposal
lw_propose_mark (lw_plan *plan, int leaf, int variant, const lw_policy *policy)
{
  (void) variant;
  const lw_body *body = &plan->analysis->body[leaf];
  lw_action *action = &plan->action[leaf];
  lw_poly row = lw_total_trips (plan->analysis, action->dissolved, leaf);
  if (!action->lanes || policy->vector_checks || !policy->split_alone
      || lw_poly_is_constant (&row))
    return lw_no_proposal ();

  /* GCC would peel trips to align it, and may then warn of an overflow in the
     epilogue that this needs.  */
  if (body->misaligned)
    return lw_no_proposal ();
  bool no_epilogue = action->chunk > 1 || lw_fills_whole_vectors (plan, leaf);
  bool skips_fields = body->interleave > 1 && policy->plain;
  action->force_vectorize
      = body->reduces
        || ((no_epilogue || skips_fields) && !body->is_library_call);
  return action->force_vectorize ? lw_proposed () : lw_no_proposal ();
}
