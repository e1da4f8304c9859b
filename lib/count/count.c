#include "lib/count/count.h"

/* No vector has fewer lanes worth a test, so a smaller min is not worth the
   instructions that state it.  */
#define LEAST_USEFUL_FLOOR 4

/* A longer loop gains from vectors even with a remainder.  */
#define MOST_UNROLLED_TRIPS 8
#define MOST_UNROLLED_SIZE 120

/* In a longer loop, wider vectors make up for their remainder.  */
#define MOST_WHOLE_VECTORS 8

static uint64_t
least (uint64_t a, uint64_t b)
{
  return a < b ? a : b;
}

static uint64_t
ones (unsigned bits)
{
  return UINT64_MAX >> (64 - bits);
}

/* N, which is not 0, with every bit below its highest set.  */
static uint64_t
smear (uint64_t n)
{
  return UINT64_MAX >> __builtin_clzll (n);
}

static uint64_t
lowest_bit (uint64_t n)
{
  return n & -n;
}

/* Whether the counter of LOOP might pass its bound, come round, and so make
   the count something other than the gap over the step.  */
static bool
may_lap (const lw_promised_loop *loop, uint64_t max)
{
  const lw_gap *gap = &loop->gap;
  bool meets_bound
      = gap->step == 1 && gap->test != LW_WHILE_AT_MOST && !gap->narrow;
  if (!gap->may_wrap || meets_bound)
    return false;

  /* A step that divides the type's range meets the same values on each lap, so
     a loop that begins a second never ends.  */
  if (gap->step == lowest_bit (gap->step))
    return max == LW_NO_MAX && loop->may_spin;

  /* Any other needs most of a lap more.  */
  return max >= ones (gap->bits) / gap->step;
}

static lw_count_formula
exact_formula (const lw_promised_loop *loop)
{
  const lw_gap *gap = &loop->gap;
  bool rounds_up = gap->test == LW_WHILE_BELOW && gap->step > 1;
  return (lw_count_formula){
    .bias = rounds_up,
    .step = gap->step,
    .add = (rounds_up || gap->test == LW_WHILE_AT_MOST) + !loop->tests_first,
    .mask = UINT64_MAX
  };
}

/* The most that FORMULA gives for GAP, or LW_NO_MAX if that is no less.  It
   is to be a multiple of MULTIPLE.  */
static uint64_t
largest_count (const lw_gap *gap, lw_count_formula formula, uint64_t multiple)
{
  /* To end, a lone counter under `<=' needs a value past the bound.  */
  bool needs_room = gap->test == LW_WHILE_AT_MOST && gap->step == 1;
  uint64_t most = least (gap->most, ones (gap->bits) - needs_room);
  uint64_t widest = most < formula.bias ? 0 : most - formula.bias;
  uint64_t count;
  /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): no step is 0.  */
  if (__builtin_add_overflow (widest / formula.step, formula.add, &count))
    return LW_NO_MAX;
  return count == UINT64_MAX && multiple % 2 == 0 ? count - 1 : count;
}

/* Makes FORMULA show that the count keeps RUNS, whose min is at least 1.  */
static lw_count_formula
shaped_formula (lw_count_formula formula, lw_promise runs, unsigned bits,
                bool want_floor)
{
  if (runs.min == runs.max)
    {
      formula.mask = 0;
      formula.floor = runs.min;
      return formula;
    }
  uint64_t power = lowest_bit (runs.multiple);
  if (power > 1)
    formula.mask = smear (runs.max) & -power;
  bool fits = runs.max != LW_NO_MAX && runs.max <= ones (bits);
  if (want_floor && runs.min / 2 >= power && (fits || !formula.add))
    formula.floor = runs.min;
  return formula;
}

/* Adds to FACTS what PROMISE says of the bound, or says why nothing.  */
static lw_refusal
count_from_gap (const lw_promised_loop *loop, lw_promise promise,
                lw_count_facts *facts)
{
  if (loop->no_gap)
    return loop->no_gap;
  if (loop->tests_first && !loop->head_copies)
    return LW_PROMISE_LONG_CONDITION;
  if (may_lap (loop, promise.max))
    return LW_PROMISE_MAY_WRAP;

  lw_count_formula exact = exact_formula (loop);
  lw_promise runs = promise;
  runs.min = promise.min ? promise.min : 1;
  runs.max = least (promise.max,
                    largest_count (&loop->gap, exact, promise.multiple));
  if (!lw_promise_satisfiable (runs))
    return LW_PROMISE_OUT_OF_RANGE;
  runs = lw_promise_tighten (runs);

  /* The gap means nothing unless the first test passes.  */
  if (!loop->tests_first && runs.min < 2)
    return LW_ACCEPTED;
  if (loop->for_size && runs.min != runs.max)
    return LW_PROMISE_FOR_SIZE;

  facts->formula = shaped_formula (exact, runs, loop->gap.bits,
                                   promise.min >= LEAST_USEFUL_FLOOR);

  /* Without its first test, GCC could no longer count the loop so simply.  */
  facts->recount = facts->formula.mask != UINT64_MAX || facts->formula.floor
                   || facts->enters;
  if (facts->recount)
    facts->max = runs.max;
  return LW_ACCEPTED;
}

lw_count_facts
lw_count_facts_of (const lw_promised_loop *loop, lw_promise promise)
{
  bool rotates = loop->tests_first && loop->head_copies;
  lw_count_facts facts
      = { .enters = rotates && promise.min,
          .max = loop->sole_way_out ? lw_promise_tighten (promise).max
                                    : promise.max,
          .used = promise };

  lw_refusal why = LW_ACCEPTED;
  if (promise.min || promise.multiple != 1)
    why = count_from_gap (loop, promise, &facts);
  if (why)
    {
      facts.used.min = promise.min && (facts.enters || !loop->tests_first);
      facts.used.multiple = 1;
      if (promise.min && !facts.used.min)
        why = LW_PROMISE_LONG_CONDITION;
      if (facts.used.min != promise.min || promise.multiple != 1)
        facts.rest = why;
    }

  /* In a rotated loop the bound on the latch is one less, and so exact.  */
  facts.rotate = rotates
                 && (facts.enters || facts.recount
                     || (facts.max != LW_NO_MAX && !loop->for_size));
  return facts;
}

bool
lw_count_fills_vectors (unsigned zeros)
{
  return zeros >= 2;
}

uint64_t
lw_count_vector_limit (uint64_t max, unsigned zeros)
{
  if (zeros < 3 || zeros > 8 || max >> zeros > MOST_WHOLE_VECTORS)
    return 0;
  return UINT64_C (1) << zeros;
}

bool
lw_count_unrolls (uint64_t max, unsigned zeros, unsigned size)
{
  return max >= 2 && max <= MOST_UNROLLED_TRIPS
         && !lw_count_fills_vectors (zeros)
         && max * size <= MOST_UNROLLED_SIZE;
}
