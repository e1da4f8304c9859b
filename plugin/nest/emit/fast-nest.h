/* Builds the fast nest of a plan beside the original.  */

#ifndef LOOPWISE_NEST_FAST_NEST_H
#define LOOPWISE_NEST_FAST_NEST_H

#include "plugin/nest/emit/stretch.h"
#include "plugin/nest/review/switch.h"
#include "plugin/observe/guards.h"

namespace loopwise
{

/* An SSA name, and a number that divides it.  */
typedef std::vector<std::pair<tree, int>> multiples;

/* The switches that the review is to settle; null where there is none.  */
struct nest_switches
{
  review_switch *guard = nullptr;
  std::array<review_switch *, LW_MAX_LOOPS> split = {};
};

/* Needs no dominators and keeps none.  Adds to KNOWN the trip counts that the
   vectoriser has to be told about.  AROUND is null unless D runs in stretches.
 */
void build_fast_nest (const description &d, const lw_plan &plan,
                      const nest_switches &switches,
                      const guard_counters &counters, stretch_loop *around,
                      multiples &known);

/* Repairs the function after the last fast nest, in time linear in its size.
   The new blocks have indices from FIRST_BLOCK on, and the new loops numbers
   from FIRST_LOOP on.  OLD_VALUES is values_in_loops from before the first. */
void finish_fast_nests (const multiples &known, int first_block,
                        int first_loop, const std::vector<tree> &old_values);

}

#endif
