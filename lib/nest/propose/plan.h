/* The decision about one nest.

   The fast nest that a plan describes is the original with these changes:

     - Each loop counts its trips from 0, in the width of an address, and each
       value that is a recurrence is computed from the trips.  Only the other
       nodes, those that are KEPT, run as they did.
     - Cells are loaded before their loop and stored after it.
     - The levels from MERGED inwards run as one loop where JOIN allows it.
     - With a CHUNK, the innermost loop comes twice.  The first copy runs the
       largest multiple of CHUNK trips if GATE holds, and the second the rest.

   It runs when GUARD holds, and the original when not.  */

#ifndef LW_PLAN_H
#define LW_PLAN_H

#include "lib/nest/analyse/analysis.h"

enum
{
  /* From about so many overlap tests, the vectoriser gives up at -O3.  */
  LW_MANY_STREAMS = 6
};

/* What the user and the target allow.  */
typedef struct lw_policy
{
  bool widen, alias, flatten, split;
  bool use_cost_model;
  bool limit_size;   /* Size counts for more, as at -O2.  */
  bool must_flatten; /* The user asked for it, whatever it costs.  */
  int flatten_cost;
  int growth; /* Instructions that may still be added.  */

  int vector_bytes;     /* 0 if no loop will be vectorised.  */
  int vector_checks;    /* How many overlap tests the vectoriser would add.  */
  bool vector_epilogue; /* Whether it would add a loop for the last trips.  */
  int unroll_limit;     /* Loops up to this count are unrolled completely.  */
} lw_policy;

/* Whether a transformation had anything to work on, and what came of it.  */
typedef struct lw_outcome
{
  bool candidate;
  lw_verdict verdict;
} lw_outcome;

typedef struct lw_plan
{
  lw_analysis analysis;
  bool kept[LW_MAX_NODES];
  unsigned char varies[LW_MAX_NODES]; /* One bit for each loop.  */

  lw_tests guard;
  bool original_is_idle; /* When the guard fails, the innermost never runs.  */

  /* Level K joins the one inside it if that one joins and JOIN[K] holds.  The
     levels from DISSOLVED inwards have no tests, and need no loops.  */
  int merged, dissolved;
  lw_tests join[LW_MAX_LOOPS];

  int chunk; /* 0 for no split.  */
  lw_tests gate;
  int independent; /* So many trips of the first copy can run side by side.  */

  /* The cheapest cost model charges a loop for a scalar epilogue even when it
     has none.  It then turns down a reduction, and on aarch64 most other
     loops.  This overrules it.  */
  bool insist;
  bool insist_in_place; /* The original loop needs nothing else.  */

  /* Each row updates the same elements, so GCC's unroll-and-jam may run two
     rows at once.  It needs counters that start alike in every row.  */
  bool rows_fuse;

  /* A load goes downwards and skips elements.  GCC 16's vectors for that read
     memory that the loop does not.  */
  bool stays_scalar;

  int lanes;  /* Trips per vector; 0 if the loop will not be vectorised.  */
  int saved;  /* Instructions fewer in each trip.  */
  int growth; /* Instructions added.  */
  bool understood; /* The analysis accepted the nest.  */
  bool forced;     /* It flattens, as the user asked.  */
  bool pays;       /* Whether to carry the plan out.  */
  lw_outcome widen, alias, flatten, split;
} lw_plan;

void lw_plan_nest (lw_plan *plan, const lw_nest *nest,
                   const lw_policy *policy);

/* What is needed to compare plans for more and for fewer levels of a nest.  */
typedef struct lw_standing
{
  bool understood; /* More levels are worth a try.  */
  bool pays, tests, forced, insist_in_place;
  bool checks; /* The guard could take some over.  */
  int merit;   /* What it does for the innermost loop.  */
  int joined;  /* Levels.  */
  int growth;
} lw_standing;

lw_standing lw_standing_of (const lw_plan *plan);

/* Whether the plan for MORE levels should replace that for FEWER.  */
bool lw_is_better (lw_standing more, lw_standing fewer);

/* Whether a nest is better with some of its branches made entry tests.  */
bool lw_is_better_unchecked (lw_standing unchecked, lw_standing checked);

/* P in the last row of the levels that PLAN joins.  Between those levels, no
   other row matters.  */
lw_poly lw_in_last_row (const lw_plan *plan, lw_poly p);

/* Whether what CELL holds on entry is ever used.  */
bool lw_needs_load (const lw_plan *plan, int cell);

/* How often the innermost loop runs when all levels from LOOP are joined.  */
lw_poly lw_total_trips (const lw_plan *plan, int loop);

/* A power of two that divides the count of the fast innermost loop.  */
int lw_known_multiple (const lw_plan *plan);

/* How many trips of the first copy GCC may be told are independent.  It may
   fuse two rows of a loop that is not split, and would take what is proved of
   one row to hold of both.  */
static inline int
lw_safe_length (const lw_plan *plan)
{
  return plan->chunk ? plan->independent : 0;
}

static inline bool
lw_no_tests (lw_tests tests)
{
  return tests.first == tests.end;
}

/* Whether the original nest stays, as a fallback.  */
static inline bool
lw_is_copied (const lw_plan *plan)
{
  return !lw_no_tests (plan->guard) && !plan->original_is_idle;
}

/* How many of TESTS keep two accesses apart.  */
int lw_overlap_tests (const lw_plan *plan, lw_tests tests);

/* The parts of the planner, in the files of the same names.  */

/* kept.c: fills KEPT and VARIES.  */
void lw_find_kept (lw_plan *plan);

/* kept.c: whether a plain loop has work after its exit after all.  */
bool lw_is_kept_after_exit (const lw_plan *plan);

/* kept.c: the operands that the kept node N needs at run time, as a mask.  */
unsigned lw_needed_operands (const lw_analysis *analysis, int n);

/* flatten.c: fills MERGED, DISSOLVED and JOIN.  */
lw_verdict lw_flatten (lw_plan *plan, const lw_policy *policy);

/* vector.c: foretells LANES, but for dependences through memory.  */
int lw_vector_lanes (const lw_plan *plan, const lw_policy *policy);

/* vector.c: whether a loop with LANES carries a value from trip to trip.  */
bool lw_has_reduction (const lw_plan *plan);

/* vector.c: whether a stream skips elements from trip to trip.  */
bool lw_is_interleaved (const lw_plan *plan);

/* vector.c: whether the compiler can see a stream start inside a vector.  */
bool lw_is_known_misaligned (const lw_plan *plan, const lw_policy *policy);

/* vector.c: whether a load goes down by more than its size in each trip.  */
bool lw_descends_in_leaps (const lw_plan *plan);

/* vector.c: whether every row stores to the same elements, and meets what the
   others stored only in the same trip.  */
bool lw_rows_share_stores (const lw_plan *plan);

/* vector.c: whether the innermost loop is only calls of memset and memcpy.  */
bool lw_is_library_loop (const lw_plan *plan);

/* streams.c: asks the guard that LANES consecutive trips of the innermost loop
   are independent.  *NEARBY tells that each test compares two addresses in the
   same trip, as the vectoriser's own would.  */
lw_verdict lw_demand_independence (lw_plan *plan, int lanes, bool *nearby);

/* room.c: whether the nest overruns an object of known size, if it runs as
   few trips in all as its counts allow, but FEWEST where they are open.  */
bool lw_lacks_room (const lw_analysis *analysis, int fewest);

enum
{
  LW_LONG_LOOP = 16
};

/* trips.c: whether a constant, an annotation or a profile shows the innermost
   loop to run LW_LONG_LOOP trips or more.  */
bool lw_is_known_long (const lw_plan *plan);

/* trips.c: of the levels from LOOP on together; UINT64_MAX if not known.  */
uint64_t lw_likely_trips (const lw_plan *plan, int loop);

/* verify.c: whether each test and count of PLAN follows all that protects it.
 */
bool lw_verify (const lw_plan *plan);

/* kept.c: a node that the compiler might run where the program does not, once
   it is part of the fast nest; or LW_NONE.  */
int lw_exposed_node (const lw_plan *plan);

/* room.c: whether a store of the innermost loop walks over an object of fewer
   than BYTES.  */
bool lw_stores_to_small_object (const lw_plan *plan, int bytes);

/* cost.c  */
int lw_instructions_saved (lw_plan *plan, const lw_policy *policy);
lw_refusal lw_weigh_flattening (const lw_plan *plan, const lw_policy *policy,
                                bool needs_tests);
lw_refusal lw_weigh (lw_plan *plan, const lw_policy *policy);

#endif
