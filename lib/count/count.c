#include "lib/count/count.h"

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

/* A * B, or LIMIT if that is less.  */
static uint64_t
product_up_to (uint64_t a, uint64_t b, uint64_t limit)
{
  uint64_t product;
  return __builtin_mul_overflow (a, b, &product) ? limit
                                                 : least (product, limit);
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
  bool meets_bound = (gap->step == 1 || gap->whole_steps)
                     && gap->test != LW_WHILE_AT_MOST && !gap->narrow;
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
    .add = (rounds_up || gap->test == LW_WHILE_AT_MOST) + !loop->tests_first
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

/* Whether the sides of GAP become equal before they cross.  */
static bool
sides_meet (const lw_gap *gap)
{
  return gap->step == 1 || gap->whole_steps || gap->test == LW_WHILE_UNEQUAL;
}

/* What follows for the gap of LOOP if its first test passes, and its count
   keeps RUNS.  */
static lw_gap_facts
gap_facts (const lw_promised_loop *loop, lw_promise runs)
{
  const lw_gap *gap = &loop->gap;
  uint64_t all = ones (gap->bits), most = least (gap->most, all);

  /* Where the sides meet, the count is this many more than the gap's steps. */
  unsigned extra = !loop->tests_first + (gap->test == LW_WHILE_AT_MOST);
  lw_gap_facts facts
      = { .least = product_up_to (runs.min - extra, gap->step, most),
          .most = runs.max == LW_NO_MAX
                      ? most
                      : product_up_to (runs.max - extra, gap->step, most),
          .multiple = 1 };
  if (!sides_meet (gap))
    {
      uint64_t slack = gap->step - 1;
      if (gap->test == LW_WHILE_AT_MOST)
        facts.most += least (slack, most - facts.most);
      else
        facts.least -= least (slack, facts.least);
      return facts;
    }

  /* Of a sum that may wrap, only the low bits are known.  */
  facts.offset = extra * gap->step & all;
  bool fits = gap->step <= all / runs.multiple
              && (!extra || (all - facts.most) / extra >= gap->step);
  facts.multiple = fits ? runs.multiple * gap->step
                        : product_up_to (lowest_bit (runs.multiple),
                                         lowest_bit (gap->step), all / 2 + 1);
  return facts;
}

/* The test for a counted LOOP with FACTS.  A new counter has a price, so it is
   only for a count that GCC could use, but not work out from the gap.  */
static lw_new_test
new_test (const lw_promised_loop *loop, const lw_count_facts *facts)
{
  const lw_gap *gap = &loop->gap;
  bool plain = sides_meet (gap) && !gap->narrow;
  bool divides
      = gap->step == lowest_bit (gap->step) || gap->bits <= loop->divide_bits;
  bool blocks = loop->in_blocks && facts->runs.multiple % 2 == 0 && divides;
  if (facts->runs.min == facts->runs.max
      || (blocks
          && !(plain && gap->one_variable && gap->step == 1
               && gap->test != LW_WHILE_AT_MOST)))
    return LW_TEST_RECOUNTS;

  /* GCC counts a loop under `<' by the test ahead of it, which is gone, or
     does not see the multiple.  */
  bool on_its_own = facts->enters || !loop->tests_first
                    || (blocks && !facts->unconditional);
  return plain && gap->test == LW_WHILE_BELOW && on_its_own ? LW_TEST_UNEQUAL
                                                            : LW_TEST_STAYS;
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

  facts->formula = exact_formula (loop);
  lw_promise runs = promise;
  runs.min = promise.min ? promise.min : 1;
  runs.max
      = least (least (promise.max, loop->limit),
               largest_count (&loop->gap, facts->formula, promise.multiple));
  if (!lw_promise_satisfiable (runs))
    {
      if (promise.min || !loop->tests_first)
        return LW_PROMISE_OUT_OF_RANGE;
      facts->test = LW_TEST_FAILS;
      return LW_ACCEPTED;
    }
  runs = lw_promise_tighten (runs);

  /* The gap means nothing unless the first test passes.  */
  if (!loop->tests_first && runs.min < 2)
    return LW_ACCEPTED;

  facts->counted = true;
  facts->runs = runs;
  facts->gap = gap_facts (loop, runs);
  facts->unconditional = facts->enters || !loop->tests_first;
  if (!facts->unconditional && loop->gap.never_negative && !loop->gap.narrow
      && loop->gap.test != LW_WHILE_AT_MOST)
    {
      facts->gap.least = 0;
      facts->unconditional = true;
    }
  facts->test = new_test (loop, facts);
  if (facts->test != LW_TEST_STAYS)
    facts->max = runs.max;
  return LW_ACCEPTED;
}

static bool
should_rotate (const lw_promised_loop *loop, lw_promise promise,
               const lw_count_facts *facts)
{
  if (!loop->tests_first || !loop->head_copies || facts->test == LW_TEST_FAILS)
    return false;
  if (facts->enters || facts->test != LW_TEST_STAYS)
    return true;

  /* In a rotated loop the bound on the latch is one less, and so exact; and
     what holds once the body starts has a place ahead of the loop.  */
  return !loop->for_size
         && (promise.max != LW_NO_MAX
             || (facts->counted && !facts->unconditional));
}

lw_count_facts
lw_count_facts_of (const lw_promised_loop *loop, lw_promise promise)
{
  lw_count_facts facts
      = { .enters = loop->tests_first && loop->head_copies && promise.min,
          .max = loop->sole_way_out ? lw_promise_tighten (promise).max
                                    : promise.max,
          .used = promise };

  lw_refusal why = LW_ACCEPTED;
  if (lw_promise_binds (promise))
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
  facts.rotate = should_rotate (loop, promise, &facts);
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
