/* Writes the tests of a plan as branches.  */

#ifndef LOOPWISE_NEST_GUARDS_H
#define LOOPWISE_NEST_GUARDS_H

#include "plugin/nest/emit/stretch.h"
#include "plugin/nest/review/switch.h"
#include "plugin/observe/guards.h"

namespace loopwise
{

/* The trip counts that the loops of a fast nest run to.  */
struct trip_counts
{
  std::array<tree, LW_MAX_LOOPS> of_loop;
  std::array<tree, LW_MAX_LOOPS>
      first_copy; /* Of a split leaf, not yet rounded down.  */
};

/* Puts PLAN's guard ahead of the nest of D, and leaves INVARIANTS at the empty
   block that follows when it holds.  If there is a REVIEW, the guard starts
   with that switch.  AROUND is null unless D runs in stretches.  */
void write_guard (const description &d, const lw_plan &plan,
                  const review_switch *review, const stretch_loop *around,
                  const guard_counters &counters,
                  invariant_writer &invariants);

/* Goes on from there with the tests that join loops, and the gates.  Sets
 *AHEAD to the block, with no successor yet, that the fast nest is to follow.
 */
trip_counts write_counts (const lw_plan &plan, const guard_counters &counters,
                          invariant_writer &invariants, basic_block *ahead);

/* Adds to the tallies that the fast nest of D leaves out, where INVARIANTS is.
 */
void write_tallies (const description &d, const lw_plan &plan,
                    invariant_writer &invariants);

}

#endif
