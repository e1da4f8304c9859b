/* What a plan computes ahead of its nest: symbols, tests and counts.  It
   follows invariants.cc and guards.cc in plugin/nest.  */

#ifndef NEST_AHEAD_H
#define NEST_AHEAD_H

#include "testsuite/core/nest-original.h"

typedef struct ahead
{
  const program *p;
  const lw_plan *plan;
  const state *start;
  bool known[LW_NODE_SYMBOL + MAX_NODES];
  int64_t symbol[LW_NODE_SYMBOL + MAX_NODES];
  bool trapped;
  int loads;
  int64_t loaded[MAX_NODES]; /* The addresses read so far.  */

  /* The rest is set by choose_counts.  */
  int joined[MAX_LOOPS]; /* The outermost loop whose rows run as one.  */
  int64_t trips[MAX_LOOPS];
  bool gate_open[MAX_LOOPS];
} ahead;

void start_ahead (ahead *a, const program *p, const lw_plan *plan,
                  const state *start);

/* The exact value of P in the iteration TRIP, which is null if P is invariant.
   A symbol is computed when it is first needed.  */
int64_t evaluate (ahead *a, const lw_poly *p, const int *trip);

/* Runs TESTS in order until one fails.  */
bool passes (ahead *a, const lw_tests *tests);

void choose_counts (ahead *a);

#endif
