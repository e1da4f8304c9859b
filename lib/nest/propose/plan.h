/* One way to rebuild a nest.

   The fast nest that a plan describes is the original with these changes:

     - Each loop counts its trips from 0, in the width of an address, and each
       value that is a recurrence is computed from the trips.  Only the other
       nodes, those that the analysis keeps, run as they did.
     - Cells are loaded before their loop and stored after it.
     - Each leaf has an action, which may join it with the loops around it, and
       may split it in two.

   It runs when the guard holds, and the original when not.  */

#ifndef LW_PLAN_H
#define LW_PLAN_H

#include "lib/nest/analyse/analysis.h"
#include "lib/record/hints.h"

/* What the user and the compiler's flags allow.  */
typedef struct lw_policy
{
  bool widen, alias, bounds, flatten, split, lanes, outer;
  bool borders, modes, periods;
  bool split_alone; /* Also where the nest needs nothing else.  */
  bool use_cost_model;
  bool limit_size;   /* Size counts for more, as at -O2.  */
  bool plain;        /* The nest is likely to be hot all the same.  */
  bool repeated;     /* It is likely to be run again and again.  */
  bool stands_alone; /* Its function has no other loop.  */
  bool must_flatten; /* The user asked for it, whatever it costs.  */
  int flatten_cost;
  int growth;     /* Instructions that may still be added.  */
  lw_hints hints; /* Of the first leaf.  */

  int vector_checks;    /* How many overlap tests the vectoriser would add.  */
  bool vector_epilogue; /* Whether it would add a loop for the last trips.  */

  /* What the compiler does by itself.  */
  bool splits_loops, unswitches, versions_strides;
  int unroll_limit; /* Loops up to this count are unrolled completely.  */
} lw_policy;

/* Some of a plan's tests, which must all hold, in the order to make them.  */
typedef struct lw_tests
{
  int count;
  uint8_t index[LW_MAX_TESTS];
} lw_tests;
static_assert (LW_MAX_TESTS <= UINT8_MAX + 1, "a test's index is one byte");

/* What is done with one leaf.  */
typedef struct lw_action
{
  /* The loops from MERGED to the leaf are each an only child's parent, and run
     as one.  Loop K joins the one inside it if that one joins and JOIN[K]
     holds.  The loops from DISSOLVED on have no tests, and so are gone.  */
  int merged, dissolved;
  lw_tests join[LW_MAX_LOOPS];

  /* With a CHUNK, the leaf comes twice.  The first copy runs the largest
     multiple of CHUNK trips if GATE holds, and the second the rest.  */
  int chunk;
  lw_tests gate;
  bool gate_is_nearby; /* Each test compares two addresses of one trip.  */

  /* If not 0, a trip of the first copy runs so many of the leaf's.  */
  int period;

  int lanes;       /* Trips per vector; 0 if none are planned.  */
  int independent; /* So many trips of the first copy can run side by side.  */

  /* The vectoriser is to judge the first copy as it would at -O3.  Its
     cheapest model charges a loop for a scalar epilogue even when it has none,
     and so turns down a reduction, and on aarch64 most other loops.  */
  bool force_vectorize;

  /* Two ways to fill vectors without the trips of the leaf.  Each excludes all
     of the above, and puts its OVERLAP_TESTS in the guard.  */
  int group; /* If not 0, the stores of a trip come last, in their order.  */
  int rows;  /* If not 0, so many trips of the parent run at once.  */
  int overlap_tests;
} lw_action;

typedef struct lw_plan
{
  const lw_analysis *analysis;
  lw_guard pool; /* The analysis's tests, then those of the actions.  */
  lw_tests guard;
  lw_action action[LW_MAX_LOOPS]; /* By leaf.  */
  bool original_is_idle; /* When the guard fails, its leaf never runs.  */
} lw_plan;

/* Makes PLAN the one that has the guard of ANALYSIS, and no action.  */
void lw_start_plan (lw_plan *plan, const lw_analysis *analysis);

/* The same as *TO = *FROM, but for the parts of arrays that are not in use. */
void lw_copy_plan (lw_plan *to, const lw_plan *from);

/* The tests that PLAN has gained since it had FIRST.  */
lw_tests lw_tests_since (const lw_plan *plan, int first);

/* Forgets what the tests of an action have taught.  They only choose between
   two ways to run the fast nest, so it holds nowhere else.  */
void lw_forget_tests (lw_plan *plan);

/* Moves the tests that PLAN has gained since it had FIRST into its guard,
   which then needs the original.  Returns how many are for overlap.  */
int lw_extend_guard (lw_plan *plan, int first);

/* Whether LEAF has no action yet.  */
static inline bool
lw_is_bare (const lw_plan *plan, int leaf)
{
  const lw_action *action = &plan->action[leaf];
  return action->merged == leaf && !action->lanes && !action->chunk
         && !action->group;
}

/* Whether the vectors of ACTION are for the SLP vectoriser to find.  */
static inline bool
lw_needs_slp (const lw_action *action)
{
  return action->group || action->rows;
}

/* P in row ROW of a group of ROWS, where the trips of LOOP count groups.  */
lw_poly lw_in_row (const lw_poly *p, int loop, int rows, int row);

/* Whether that is known of every recurrence, in each of the ROWS.  */
bool lw_has_rows (const lw_analysis *analysis, int loop, int rows);

/* The action of LOOP if it is a leaf, and else that of the first leaf in it.
   LOOP is one of those that it joins if it is at least MERGED.  */
static inline const lw_action *
lw_action_for (const lw_plan *plan, int loop)
{
  return &plan->action[lw_next_leaf (plan->analysis->nest, loop - 1)];
}

/* Whether LOOP is one of several that run as one.  */
static inline bool
lw_is_joined (const lw_plan *plan, int loop)
{
  int leaf = lw_next_leaf (plan->analysis->nest, loop - 1);
  return loop >= plan->action[leaf].merged && plan->action[leaf].merged < leaf;
}

static inline const lw_test *
lw_test_in (const lw_plan *plan, const lw_tests *tests, int i)
{
  return &plan->pool.test[tests->index[i]];
}

/* How many of TESTS have PURPOSE.  */
int lw_tests_for (const lw_plan *plan, const lw_tests *tests,
                  lw_purpose purpose);

/* Whether the original nest stays, as a fallback.  */
static inline bool
lw_is_copied (const lw_plan *plan)
{
  return (plan->guard.count && !plan->original_is_idle)
         || plan->analysis->nest->in_stretches;
}

/* P in the last row of the loops from MERGED to LEAF.  */
lw_poly lw_in_last_row_of (const lw_analysis *analysis, lw_poly p, int merged,
                           int leaf);

/* P in the last row of all loops that PLAN joins.  Between those loops, no
   other row matters.  */
lw_poly lw_in_last_row (const lw_plan *plan, lw_poly p);

/* How often LEAF runs in one run of OUTER, which is LEAF or lies around it. */
lw_poly lw_total_trips (const lw_analysis *analysis, int outer, int leaf);

/* A power of two that divides the count of LEAF in the fast nest.  */
int lw_known_multiple (const lw_plan *plan, int leaf);

/* Whether that count is a whole number of the planned vectors.  */
bool lw_fills_whole_vectors (const lw_plan *plan, int leaf);

/* How many trips of the first copy GCC may be told are independent.  It may
   fuse two rows of a loop that is not split, and would take what is proved of
   one row to hold of both.  */
static inline int
lw_safe_length (const lw_action *action)
{
  return action->period  ? action->independent / action->period
         : action->chunk ? action->independent
                         : 0;
}

/* Whether GCC's unroll-and-jam may run two rows of LEAF at once.  It needs
   counters that start alike in every row.  */
static inline bool
lw_rows_fuse (const lw_plan *plan, int leaf)
{
  return plan->action[leaf].lanes && !plan->action[leaf].chunk
         && plan->analysis->body[leaf].rows_share_stores;
}

/* length.c: adds to the guard a test that the leaves run FEWEST trips in all,
   as early as it may stand.  */
void lw_add_length_test (lw_plan *plan, int fewest);

/* length.c: the same for a test that a border which has yet to be passed lies
   in the first quarter of the trips that are left.  */
void lw_add_wait_test (lw_plan *plan);

#endif
