/* How many trips the loops of a nest are expected to run.  Only the cost model
   asks, so a wrong guess makes no wrong code.  */

#include "lib/nest/propose/plan.h"

/* The lesser of two counts, of which 0 is one that is not known.  */
static uint64_t
fewer (uint64_t a, uint64_t b)
{
  return a && (!b || a < b) ? a : b;
}

/* Whether node N is, in the next trip, its own first operand.  */
static bool
feeds_itself (const lw_analysis *analysis, int n)
{
  const lw_nest *nest = analysis->nest;
  int source = nest->node[n].operand[0];
  if (nest->node[source].operation == LW_HEADER)
    return nest->node[source].operand[1] == n;
  const lw_cell *cell = nest->node[source].operation == LW_LOAD
                            ? lw_cell_of (analysis, source)
                            : 0;
  return cell && cell->store != LW_NONE
         && lw_access_node (nest, cell->store)->operand[LW_STORED_OPERAND]
                == n;
}

/* A loop that empties or fills a word of bits, with `word >>= 8' or
   `byte << (used += 8)', ends with the word.  Returns how often the loop at
   LOOP can run if node N is such a shift, and else 0.  */
static uint64_t
trips_of_shift (const lw_analysis *analysis, int n, int loop)
{
  const lw_node *node = &analysis->nest->node[n];
  if (node->operation != LW_FUNCTION || node->loop != loop || !node->always
      || !node->operands)
    return 0;
  uint64_t step = 0;
  if (node->drops && feeds_itself (analysis, n))
    step = node->drops;
  int distance = node->operand[node->operands - 1];
  if (node->shifts && lw_is_recurrence (analysis, distance))
    {
      lw_poly stride = lw_stride (lw_poly_of (analysis, distance), loop);
      int64_t bits = lw_poly_is_constant (&stride)
                         ? lw_poly_constant_term (&stride)
                         : 0;
      step = bits < 0 ? -(uint64_t) bits : (uint64_t) bits;
    }
  return step ? (node->type.width - 1U) / step + 1 : 0;
}

/* How often LOOP is expected to run, or 0 if nothing tells.  */
static uint64_t
likely_trips_of_level (const lw_plan *plan, int loop)
{
  const lw_loop *known = &plan->analysis.nest->loop[loop];
  int64_t most = lw_bounds_of (&plan->analysis.guard.bounds,
                               &plan->analysis.count[loop].trips)
                     .high;
  uint64_t trips = known->likely ? known->likely : known->most;
  if (most > 0 && most < INT32_MAX)
    trips = fewer (trips, (uint64_t) most);
  if (known->likely)
    return trips;
  for (int n = 0; n < plan->analysis.nest->nodes; n++)
    trips = fewer (trips, trips_of_shift (&plan->analysis, n, loop));
  return trips;
}

uint64_t
lw_likely_trips (const lw_plan *plan, int loop)
{
  uint64_t total = 1;
  for (; loop < plan->analysis.nest->loops; loop++)
    {
      uint64_t trips = likely_trips_of_level (plan, loop);
      if (!trips || __builtin_mul_overflow (total, trips, &total))
        return UINT64_MAX;
    }
  return total;
}

bool
lw_is_known_long (const lw_plan *plan)
{
  const lw_nest *nest = plan->analysis.nest;
  int innermost = lw_innermost (nest);
  return nest->loop[innermost].likely >= LW_LONG_LOOP
         || lw_bounds_of (&plan->analysis.guard.bounds,
                          &plan->analysis.count[innermost].trips)
                    .low
                >= LW_LONG_LOOP;
}
