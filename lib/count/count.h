/* Decides which facts a promise gives about a loop.  */

#ifndef LW_COUNT_H
#define LW_COUNT_H

#include "lib/annotation/promise.h"
#include "lib/refusal.h"

/* How a condition compares its two sides, LOW and HIGH.  */
typedef enum lw_gap_test
{
  LW_WHILE_BELOW,   /* low < high  */
  LW_WHILE_AT_MOST, /* low <= high  */
  LW_WHILE_UNEQUAL  /* low != high  */
} lw_gap_test;

/* A stable condition whose sides come closer by a constant at each test.  Its
   gap is HIGH - LOW at the first test, modulo 2 ** BITS.  */
typedef struct lw_gap
{
  lw_gap_test test;
  unsigned bits; /* Of the side that moves; at most 64.  */
  uint64_t step; /* From 1 to 2 ** (BITS - 1).  */
  uint64_t most; /* The widest gap that the types allow, if the test passes. */
  bool may_wrap; /* One side moves, and wraps around rather than overflow.  */
  bool narrow;   /* The other side has more bits, and may be out of reach.  */
} lw_gap;

typedef struct lw_promised_loop
{
  bool tests_first;  /* A test comes ahead of the body's first start.  */
  bool head_copies;  /* That test can be copied ahead of the loop.  */
  bool sole_way_out; /* Only the condition can end the loop.  */
  bool may_spin;     /* It could usefully run for ever, as a poll does.  */
  bool for_size;
  lw_refusal no_gap; /* LW_ACCEPTED if it has a sole way out and GAP.  */
  lw_gap gap;
} lw_promised_loop;

/* The trip count of a loop whose body starts, from its gap:

     MAX (((gap - bias) / step + add) & mask, floor)

   in any unsigned type at least as wide as the gap, where 0 stands for one
   more than the type can hold.  */
typedef struct lw_count_formula
{
  uint64_t bias, step, add, mask, floor;
} lw_count_formula;

typedef struct lw_count_facts
{
  bool enters;  /* The first test is true.  */
  bool rotate;  /* Copy the first test ahead of the loop.  */
  bool recount; /* End the loop when it has run FORMULA times.  */
  lw_count_formula formula;
  uint64_t max;    /* The body starts no more often; or LW_NO_MAX.  */
  lw_promise used; /* The clauses that these facts rest on.  */
  lw_refusal rest; /* Why the others give nothing, or LW_ACCEPTED.  */
} lw_count_facts;

/* What follows for LOOP from PROMISE, which is satisfiable.  */
lw_count_facts lw_count_facts_of (const lw_promised_loop *loop,
                                  lw_promise promise);

/* Whether a count that is a multiple of 2 ** ZEROS needs no scalar remainder
   after the commonest vectors.  */
bool lw_count_fills_vectors (unsigned zeros);

/* The most iterations that one pass of a vector loop should take, if the count
   is at most MAX and a multiple of 2 ** ZEROS; or 0 for no limit.  */
uint64_t lw_count_vector_limit (uint64_t max, unsigned zeros);

/* Whether a loop of SIZE instructions whose count varies, is at most MAX and
   is a multiple of 2 ** ZEROS does better unrolled completely than as a loop.
 */
bool lw_count_unrolls (uint64_t max, unsigned zeros, unsigned size);

#endif
