/* Runs every small counted loop, and checks the facts that each promise it
   keeps would give.  */

#include "lib/count/count.h"
#include "testsuite/test.h"

#define BITS 4
#define RANGE (1 << BITS)
#define ENDLESS (-1)
#define UNDEFINED (-2)

static unsigned long tests[LW_TEST_RECOUNTS + 1];
static unsigned long multiples, offsets, wrapping_counts;

static bool
passes (lw_gap_test test, int low, int high)
{
  return test == LW_WHILE_BELOW     ? low < high
         : test == LW_WHILE_AT_MOST ? low <= high
                                    : low != high;
}

/* The trip count of LOOP when LOW rises by RISE and HIGH falls by the rest of
   the step.  Signed counters differ from these only by an offset.  */
static int
trip_count (const lw_promised_loop *loop, int low, int high, int rise)
{
  int fall = (int) loop->gap.step - rise;
  for (int tests = 0; tests <= RANGE; tests++)
    {
      if (!passes (loop->gap.test, low, high))
        return tests + !loop->tests_first;
      low += rise;
      high -= fall;
      if (((rise && low >= RANGE) || (fall && high < 0))
          && !loop->gap.may_wrap)
        return UNDEFINED;
      low = rise ? low % RANGE : low;
      high = fall ? (high + RANGE) % RANGE : high;
    }
  return ENDLESS;
}

/* One entry to a loop.  */
typedef struct run
{
  int count;
  int unequal_count; /* If the test were `!='.  */
  uint64_t gap;
} run;

static uint64_t
evaluate (lw_count_formula f, uint64_t gap, unsigned bits)
{
  uint64_t range = UINT64_C (1) << bits;
  uint64_t n = ((gap - f.bias) % RANGE / f.step + f.add) % range;
  return n ? n : range;
}

static void
check_gap (lw_gap_facts facts, uint64_t gap)
{
  CHECK (facts.least <= gap && gap <= facts.most);
  CHECK ((gap + facts.offset) % RANGE % facts.multiple == 0);
  multiples += facts.multiple % 3 == 0;
  offsets += facts.multiple > 1 && facts.offset;
}

static void
check_promise (const lw_promised_loop *loop, lw_promise p, run r)
{
  if (!lw_promise_satisfiable (p))
    return;
  lw_count_facts facts = lw_count_facts_of (loop, p);
  if (r.count == ENDLESS)
    {
      if (loop->may_spin && p.max == LW_NO_MAX)
        CHECK (facts.test == LW_TEST_STAYS && !facts.counted
               && facts.max == LW_NO_MAX);
      return;
    }
  uint64_t count = r.count;
  if (lw_promise_broken_by (p, count))
    return;

  tests[facts.test]++;
  CHECK (count <= facts.max);
  CHECK (count || !facts.enters);
  CHECK (!count || facts.test != LW_TEST_FAILS);
  if (facts.test == LW_TEST_UNEQUAL || facts.test == LW_TEST_RECOUNTS)
    CHECK (facts.counted && (facts.rotate || !loop->tests_first));
  if (facts.counted && (count || facts.unconditional))
    check_gap (facts.gap, r.gap);
  if (!facts.counted || !count)
    return;
  CHECK (!lw_promise_broken_by (facts.runs, count));
  CHECK (evaluate (facts.formula, r.gap, BITS) == count);
  CHECK (evaluate (facts.formula, r.gap, 2 * BITS) == count);
  CHECK (facts.test != LW_TEST_UNEQUAL || r.unequal_count == r.count);
  if (facts.test == LW_TEST_RECOUNTS && facts.runs.min != facts.runs.max)
    CHECK (loop->divide_bits || RANGE % facts.formula.step == 0);
  wrapping_counts += loop->gap.may_wrap && loop->gap.step == 3;
}

static void
check_run (lw_promised_loop loop, int low, int high, int rise)
{
  lw_promised_loop unequal = loop;
  unequal.gap.test = LW_WHILE_UNEQUAL;
  run r = { trip_count (&loop, low, high, rise),
            trip_count (&unequal, low, high, rise),
            (uint64_t) (high - low) % RANGE };
  if (r.count == UNDEFINED)
    return;
  bool circular = loop.gap.test == LW_WHILE_UNEQUAL && loop.gap.may_wrap;
  loop.gap.most
      = circular || low < 0 || low >= RANGE ? RANGE - 1 : RANGE - 1 - low;

  /* What the plugin may know, it knows in some runs and not in others.  */
  uint64_t step = loop.gap.step;
  bool known = loop.in_blocks;
  loop.gap.whole_steps = known && !(step & (step - 1)) && r.gap % step == 0;
  loop.gap.never_negative
      = loop.gap.test == LW_WHILE_UNEQUAL || (low <= high && high % 2);
  loop.gap.one_variable = low % 2;
  loop.divide_bits = low % 3 ? BITS : 0;
  loop.limit = r.count >= 0 && high % 3 == 0 ? (uint64_t) r.count : LW_NO_MAX;

  /* The tightest and the loosest of each clause, and some between.  */
  uint64_t n = r.count < 0 ? 4 : r.count;
  const uint64_t mins[] = { 0, 1, 2, n / 2, n };
  const uint64_t maxes[] = { n, n + 1, 2 * n, LW_NO_MAX };
  for (uint64_t multiple = 0; multiple <= RANGE; multiple++)
    if (!n || (multiple && n % multiple == 0))
      for (unsigned i = 0; i < 5 * 4; i++)
        check_promise (
            &loop, (lw_promise){ mins[i % 5], maxes[i / 5], multiple, 0 }, r);
}

static void
check_loop (lw_promised_loop loop)
{
  int step = (int) loop.gap.step;
  int reach = loop.gap.narrow ? RANGE / 2 : 0;
  for (int start = 0; start < RANGE; start++)
    for (int bound = -reach; bound < RANGE + reach; bound++)
      {
        check_run (loop, start, bound, step);
        check_run (loop, bound, start, 0);
        if (!loop.gap.may_wrap && step > 1)
          check_run (loop, start, bound, step / 2);
      }
}

static void
check_counted_loops (void)
{
  for (unsigned flags = 0; flags < 32; flags++)
    for (int test = LW_WHILE_BELOW; test <= LW_WHILE_UNEQUAL; test++)
      for (uint64_t step = 1; step <= RANGE / 2; step++)
        {
          lw_promised_loop loop = { .tests_first = flags & 1,
                                    .head_copies = true,
                                    .sole_way_out = true,
                                    .may_spin = flags & 2,
                                    .in_blocks = flags & 16,
                                    .gap = { .test = test,
                                             .bits = BITS,
                                             .step = step,
                                             .may_wrap = flags & 4,
                                             .narrow = flags & 8 } };
          if (loop.gap.may_wrap || !loop.gap.narrow)
            check_loop (loop);
        }
  for (int test = LW_TEST_STAYS; test <= LW_TEST_RECOUNTS; test++)
    CHECK (tests[test]);
  CHECK (multiples && offsets && wrapping_counts);
}

/* A break may come at any count up to the max.  */
static void
check_other_exits (void)
{
  lw_promised_loop loop = { .tests_first = true,
                            .head_copies = true,
                            .no_gap = LW_PROMISE_OTHER_EXIT };
  lw_promise p = { 4, 11, 4, 0 };
  lw_count_facts facts = lw_count_facts_of (&loop, p);
  CHECK (facts.enters && facts.rotate && !facts.counted && facts.max == 11);
  CHECK (facts.rest == LW_PROMISE_OTHER_EXIT);
  CHECK (facts.used.min == 1 && facts.used.multiple == 1);

  loop.sole_way_out = true;
  loop.no_gap = LW_PROMISE_NOT_COUNTED;
  CHECK (lw_count_facts_of (&loop, p).max == 8);

  loop.head_copies = false;
  facts = lw_count_facts_of (&loop, p);
  CHECK (!facts.enters && !facts.rotate);
  CHECK (facts.rest == LW_PROMISE_LONG_CONDITION);

  loop.no_gap = LW_ACCEPTED;
  loop.gap = (lw_gap){ .test = LW_WHILE_BELOW, .bits = 32, .step = 1 };
  facts = lw_count_facts_of (&loop, p);
  CHECK (!facts.counted && facts.rest == LW_PROMISE_LONG_CONDITION);
  p.min = 0;
  facts = lw_count_facts_of (&loop, p);
  CHECK (!facts.counted && facts.rest == LW_PROMISE_LONG_CONDITION);
}

/* A `do' loop can run once for each value of a 64-bit counter.  */
static void
check_full_width (void)
{
  lw_promised_loop loop = { .sole_way_out = true,
                            .limit = LW_NO_MAX,
                            .gap = { .test = LW_WHILE_UNEQUAL,
                                     .bits = 64,
                                     .step = 1,
                                     .most = UINT64_MAX,
                                     .may_wrap = true } };
  lw_count_facts facts
      = lw_count_facts_of (&loop, (lw_promise){ 64, LW_NO_MAX, 8, 0 });
  CHECK (facts.counted && facts.max == LW_NO_MAX);
  CHECK (facts.gap.least == 63 && facts.gap.most == UINT64_MAX);
  CHECK (facts.gap.offset == 1 && facts.gap.multiple == 8);

  loop.tests_first = loop.head_copies = true;
  facts = lw_count_facts_of (&loop, (lw_promise){ 64, LW_NO_MAX, 8, 0 });
  CHECK (facts.runs.max == -UINT64_C (8));
}

static void
check_unrolling (void)
{
  CHECK (lw_count_unrolls (4, 0, 10) && lw_count_unrolls (8, 1, 10));
  CHECK (!lw_count_unrolls (9, 0, 10) && !lw_count_unrolls (8, 2, 10));
  CHECK (lw_count_vector_limit (32, 3) == 8 && !lw_count_vector_limit (32, 2));
  CHECK (!lw_count_vector_limit (1024, 3));
  CHECK (!lw_count_unrolls (4, 0, 100) && !lw_count_unrolls (1, 0, 10));
}

int
main (void)
{
  check_counted_loops ();
  check_other_exits ();
  check_full_width ();
  check_unrolling ();
  return 0;
}
