/* Short loops: whether to unroll one completely, and for which counts to
   specialise the loop around one.  The compiler does the unrolling, which is
   right for any loop, so a wrong answer makes no wrong code.  */

#ifndef LW_UNROLL_H
#define LW_UNROLL_H

#include "lib/heat.h"
#include "lib/nest/choose/cost.h"

/* What unrolling an innermost loop would do.  */
typedef struct lw_unrolling
{
  lw_refusal why; /* Why not, or LW_ACCEPTED.  */
  int trips;      /* The copies of the body; 0 if the loop is not short.  */
  bool exact;     /* No copy keeps the exit test.  */
  int growth;     /* Instructions added.  */
} lw_unrolling;

/* unroll.c: for the nest of ANALYSIS, which is one loop.  */
lw_unrolling lw_choose_unrolling (const lw_analysis *analysis, lw_heat heat,
                                  const lw_policy *policy);

/* unroll.c: the instructions that each copy of the body of LEAF keeps.  */
int lw_unrolled_size (const lw_analysis *analysis, int leaf);

/* unroll.c: whether the nest of ANALYSIS, which is one loop, gives the
   compiler's vectoriser and loop distribution no chance to go wrong.  */
bool lw_is_safe_as_it_is (const lw_analysis *analysis);

/* Whether the compiler's vectors for that loop may give a wrong value, or read
   outside a stream.  */
bool lw_has_wrong_vectors (const lw_analysis *analysis);

enum
{
  LW_MAX_VARIANTS = 3
};

/* The counts for which a loop around a leaf gets a copy each.  */
typedef struct lw_variants
{
  lw_refusal why; /* Why there are none, though some count is likely.  */
  int count, trips[LW_MAX_VARIANTS];
  int growth;
} lw_variants;

/* specialise.c: for the nest of ANALYSIS, which is a loop around a leaf whose
   count is invariant.  Bit K of TESTED says that the function has a test for
   a count of K.  */
lw_variants lw_choose_variants (const lw_analysis *analysis, uint32_t tested,
                                const lw_policy *policy);

#endif
