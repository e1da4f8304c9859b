/* How many trips the loops of a nest are expected to run.  Only the cost model
   asks, so a wrong guess makes no wrong code.  */

#include "lib/nest/choose/cost.h"

/* How often LOOP is expected to run, or 0 if nothing tells.  */
static uint64_t
likely_trips_of (const lw_analysis *analysis, int loop)
{
  const lw_loop *known = &analysis->nest->loop[loop];
  int64_t most
      = lw_bounds_of (&analysis->guard.bounds, &analysis->count[loop].trips)
            .high;
  if (analysis->nest->in_stretches)
    {
      int64_t whole
          = lw_bounds_of (&analysis->guard.bounds, &analysis->count[0].whole)
                .high;
      most = whole < most ? whole : most;
      most = analysis->stretch.period < most ? analysis->stretch.period : most;
    }
  uint64_t trips = known->likely ? known->likely : known->most;
  return most > 0 && most < INT32_MAX && (!trips || (uint64_t) most < trips)
             ? (uint64_t) most
             : trips;
}

uint64_t
lw_likely_trips (const lw_analysis *analysis, int outer, int leaf)
{
  uint64_t total = 1;
  for (int loop = outer; loop <= leaf; loop++)
    {
      if (!lw_contains (analysis->nest, loop, leaf))
        continue;
      uint64_t trips = likely_trips_of (analysis, loop);
      if (!trips || __builtin_mul_overflow (total, trips, &total))
        return UINT64_MAX;
    }
  return total;
}

bool
lw_is_known_long (const lw_analysis *analysis, int leaf)
{
  return analysis->nest->loop[leaf].likely >= LW_LONG_LOOP
         || lw_bounds_of (&analysis->guard.bounds,
                          &analysis->count[leaf].trips)
                    .low
                >= LW_LONG_LOOP;
}
