/* Splitting: a main loop whose count is a multiple, and a remainder.

     for (i = 0; i < n; i++)          for (i = 0; i < (n & -4); i++)
       sum += a[i];                     sum += a[i];
                                      for (; i < n; i++)
                                        sum += a[i];

   The two are equal when the loop's one exit ends the iteration, and its count
   does not wrap to 0.  Variant 0 makes the multiple that '#pragma GCC unroll'
   names, and variant 1 makes one that also fills whole vectors.  */

#include "lib/nest/propose/transformation.h"

/* The count can wrap to 0 at the address width, unless the leaf has a stream
   or the count provably fits.  No program waits for 2**64 trips.  */
static bool
count_fits (const lw_plan *plan, int leaf)
{
  const lw_action *action = &plan->action[leaf];
  int width = plan->pool.address_width;
  lw_poly row = lw_total_trips (plan->analysis, action->dissolved, leaf);
  return action->lanes || width == 64
         || lw_proved_to_fit (&plan->pool.bounds, &row,
                              (lw_scalar){ (uint8_t) width, false, false });
}

/* The unrolling that the user asks of LEAF and that can be had, or 1.  */
static int
unrolling (const lw_nest *nest, int leaf, const lw_policy *policy)
{
  int unroll = nest->loop[leaf].unroll;
  bool can_divide = (unroll & (unroll - 1)) == 0
                    || nest->divide_width >= nest->address_width;
  return policy->split_alone && unroll > 1 && can_divide ? unroll : 1;
}

lw_proposal
lw_propose_split (lw_plan *plan, int leaf, int variant,
                  const lw_policy *policy)
{
  const lw_nest *nest = plan->analysis->nest;
  lw_action *action = &plan->action[leaf];
  int unroll = unrolling (nest, leaf, policy), chunk = unroll;
  if (variant == 1 && action->lanes)
    chunk = lw_least_common_multiple (unroll, action->lanes);
  if (!policy->split || (variant == 1 && chunk == unroll)
      || lw_known_multiple (plan, leaf) % chunk == 0)
    return lw_no_proposal ();

  lw_refusal why = !nest->loop[leaf].exits_at_latch ? LW_FLATTEN_EARLY_EXIT
                   : !count_fits (plan, leaf)       ? LW_FLATTEN_TOTAL
                                                    : LW_ACCEPTED;
  action->chunk = chunk;
  return (lw_proposal){ true, lw_verdict_on (why, LW_NONE) };
}
