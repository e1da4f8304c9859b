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
  bool whole_steps;    /* STEP is known to divide the gap.  */
  bool never_negative; /* A first test that fails has found a gap of 0.  */
  bool one_variable;   /* At the first test, one side is a constant.  */
} lw_gap;

typedef struct lw_promised_loop
{
  bool tests_first;  /* A test comes ahead of the body's first start.  */
  bool head_copies;  /* That test can be copied ahead of the loop.  */
  bool sole_way_out; /* Only the condition can end the loop.  */
  bool may_spin;     /* It could usefully run for ever, as a poll does.  */
  bool for_size;
  bool in_blocks;       /* GCC may vectorise or unroll it.  */
  unsigned divide_bits; /* The widest division that needs no library.  */
  uint64_t limit;       /* A max that is known without the promise.  */
  lw_refusal no_gap;    /* LW_ACCEPTED if it has a sole way out and GAP.  */
  lw_gap gap;
} lw_promised_loop;

/* The trip count of a loop whose body starts, from its gap:

     (gap - bias) / step + add

   in any unsigned type at least as wide as the gap, where 0 stands for one
   more than the type can hold.  */
typedef struct lw_count_formula
{
  uint64_t bias, step, add;
} lw_count_formula;

/* What a promise says of the gap of a loop whose body starts.  */
typedef struct lw_gap_facts
{
  uint64_t least, most;
  uint64_t offset, multiple; /* MULTIPLE divides (gap + OFFSET) % 2 ** BITS. */
} lw_gap_facts;

/* What becomes of the loop's own test.  */
typedef enum lw_new_test
{
  LW_TEST_STAYS,
  LW_TEST_FAILS,   /* The body never starts.  */
  LW_TEST_UNEQUAL, /* It is `low != high', which needs no first test.  */
  LW_TEST_RECOUNTS /* A new counter ends the loop after FORMULA trips.  */
} lw_new_test;

typedef struct lw_count_facts
{
  bool enters; /* The first test is true.  */
  bool rotate; /* Copy the first test ahead of the loop.  */
  lw_new_test test;
  bool counted;    /* The next four are known.  */
  lw_promise runs; /* Kept whenever the body starts.  */
  lw_count_formula formula;
  lw_gap_facts gap;
  bool unconditional; /* GAP holds even if the body does not start.  */
  uint64_t max;       /* The body starts no more often; or LW_NO_MAX.  */
  lw_promise used;    /* The clauses that these facts rest on.  */
  lw_refusal rest;    /* Why the others give nothing, or LW_ACCEPTED.  */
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
