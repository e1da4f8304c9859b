/* Periods: the first copy of a split leaf runs a whole period in each trip.

     for (i = 0; i < n; i++)            k0 = key[at & 1], k1 = key[at + 1 & 1];
       out[i] ^= key[at + i & 1];       for (i = 0; i < (n & -16); i += 2)
                                          out[i] ^= k0, out[i + 1] ^= k1;
                                        the remainder as it was

   What repeats is worked out ahead of the loop, and the vectoriser finds a
   group of like statements.  The two are equal when the leaf is straight, and
   no store reaches a load that repeats; the tests that make its trips
   independent show that too.  */

#include "lib/nest/propose/transformation.h"

lw_proposal
lw_propose_periods (lw_plan *plan, int leaf, int variant,
                    const lw_policy *policy)
{
  (void) variant;
  (void) policy;
  const lw_nest *nest = plan->analysis->nest;
  lw_action *action = &plan->action[leaf];
  int period = plan->analysis->body[leaf].period;
  if (!period || !action->independent || action->chunk > 1
      || !lw_has_rows (plan->analysis, leaf, period)
      || !lw_period_spans_rows (plan->analysis, action->merged, leaf))
    return lw_no_proposal ();
  action->period = period;
  action->chunk = action->lanes;
  action->force_vectorize = true;
  bool can_divide = (period & (period - 1)) == 0
                    || nest->divide_width >= nest->address_width;
  /* Other targets: ARMv7-A has vectors, but no division.  */
  return (lw_proposal){
    true, lw_verdict_on (can_divide ? LW_ACCEPTED : LW_NEST_LIBGCC, LW_NONE)
  };
}
