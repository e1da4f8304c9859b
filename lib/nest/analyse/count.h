/* The two sources of a trip count, for count.c to choose between.  */

#ifndef LW_COUNT_H
#define LW_COUNT_H

#include "lib/nest/analyse/analysis.h"

/* The header runs (DISTANCE mod 2**WIDTH) / STEP + 1 + PASSED times.  */
typedef struct lw_formula
{
  lw_poly distance;
  bool exact; /* DISTANCE does not wrap.  */
  int width, passed;
  int64_t step;
} lw_formula;

/* counter.c: whether the exit test N compares a counter with a bound.  If so,
   sets *RESULT.  */
bool lw_counter_formula (const lw_analysis *analysis, int n,
                         lw_formula *result);

/* counter.c: whether that counter may step over the bound, or over the end of
   its type, and so run on for longer than the formula says.  */
bool lw_counter_may_overshoot (const lw_analysis *analysis, int n);

/* counter.c: asks the guard for what makes that formula right.  The count of
   the loop must have been made from it.  */
bool lw_demand_counter (lw_analysis *analysis, int n);

#endif
