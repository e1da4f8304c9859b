/* lib/unroll and lib/heat.c, on every small case: what is chosen is possible
   and within its budget, and the rules of thumb hold in their clear cases.  */

#include <stdio.h>

#include "lib/unroll/unroll.h"
#include "testsuite/core/nest-builder.h"
#include "testsuite/core/nest-model.h"
#include "testsuite/test.h"

static const lw_scalar index_type = { 7, true, false };
static const lw_policy by_default = { .use_cost_model = true, .growth = 9999 };
static program p;

static const lw_analysis *
analysed (void)
{
  static lw_analysis analysis;
  const lw_allowed allowed = { .tests = true, .widen = true, .alias = true };
  CHECK (!lw_analyse (&analysis, &finish_program ()->nest, &allowed).why);
  return &analysis;
}

static int
open_loop (int bound)
{
  int first = literal (index_type, 0);
  only_if (first, LW_LESS, bound);
  begin_loop ();
  return header (first);
}

static void
close_loop (int counter, int bound)
{
  int next = plus_constant (counter, 1);
  set_next (counter, next);
  stay_if (next, LW_LESS, bound);
  end_loop ();
}

/* for (i = 0; i < TRIPS; i++) a[i] = f (f (... a[i])), with WORK calls of f.
   A count that is not EXACT has TRIPS as its limit.  */
static const lw_analysis *
short_loop (int trips, bool exact, int work, int vector_bytes)
{
  start_program (&p, (machine){ 7, 14, true, vector_bytes });
  int bound = exact ? literal (index_type, trips) : input (index_type);
  int base = pointer (), i = open_loop (bound);
  int address = element (base, i, unsigned_type (4));
  int value = load (address, unsigned_type (4));
  while (work-- > 0)
    value = scramble (value, value);
  store (address, value);
  close_loop (i, bound);
  p.nest.loop[0].most = trips;
  return analysed ();
}

static void
check_unrolling (int trips, bool exact, int work)
{
  const lw_analysis *analysis = short_loop (trips, exact, work, 0);
  bool is_short = trips > 1 && trips <= (exact ? LW_LONG_LOOP : LW_FEW_TRIPS);
  lw_policy policy = { .growth = by_default.growth };
  lw_unrolling u = lw_choose_unrolling (analysis, LW_SET_UP, &policy);
  CHECK (u.trips == (is_short ? trips : 0) && !u.why == is_short);
  if (!is_short)
    return;
  CHECK (u.exact == exact && u.growth >= 0);
  CHECK (u.growth + p.nest.loop[0].size >= trips * (work + 2));

  policy.growth = u.growth;
  CHECK (!lw_choose_unrolling (analysis, LW_SET_UP, &policy).why);
  policy.growth--;
  CHECK (lw_choose_unrolling (analysis, LW_REPEATED, &policy).why
         == LW_COST_GROWTH);

  lw_refusal why
      = lw_choose_unrolling (analysis, LW_REPEATED, &by_default).why;
  CHECK (u.growth <= LW_UNROLL_GROWTH || why == LW_UNROLL_LARGE);
  CHECK (work > 1 || !exact || !why == (trips <= LW_FEW_TRIPS));
  CHECK (lw_choose_unrolling (analysis, LW_SET_UP, &by_default).why);
}

/* Vectors of four lanes take a loop that fills them.  */
static void
check_share_of_vectoriser (void)
{
  for (int trips = 2; trips <= LW_LONG_LOOP; trips++)
    {
      lw_refusal why = lw_choose_unrolling (short_loop (trips, true, 1, 4),
                                            LW_REPEATED, &by_default)
                           .why;
      CHECK (trips >= 4 || !why);
      CHECK (trips % 4 || why == LW_UNROLL_VECTORS);
    }
}

/* for (i...) for (c = 0; c < channels; c++) a[i * channels + c] = f (gain[c]),
   with CHANNELS in RANGE; for an image, without the gain.  */
static const lw_analysis *
frames (lw_interval range, int bits, bool is_image)
{
  lw_scalar type = unsigned_type (bits);
  start_program (&p, (machine){ 7, 14, true, 0 });
  int channels = input_within (index_type, range.low, range.high);
  int n = input (index_type), a = pointer (), gain = pointer ();
  int i = open_loop (n), c = open_loop (channels);
  int address = element (a, sum (product (i, channels), c), type);
  int value = load (is_image ? address : element (gain, c, type), type);
  store (address, scramble (value, value));
  close_loop (c, channels);
  close_loop (i, n);
  return analysed ();
}

/* The counts of V, as bits.  */
static uint32_t
counts_in (const lw_variants *v)
{
  uint32_t counts = 0;
  for (int i = 0; i < v->count; i++)
    counts |= 1u << v->trips[i];
  CHECK (__builtin_popcount (counts) == v->count);
  return counts;
}

static void
check_variants (const lw_analysis *analysis, lw_interval range,
                uint32_t tested)
{
  const lw_loop *leaf = &p.nest.loop[1];
  uint32_t possible = 0;
  for (int trips = 2; trips <= LW_FEW_TRIPS; trips++)
    if (trips >= range.low && trips <= range.high
        && (!leaf->most || trips <= (int) leaf->most))
      possible |= 1u << trips;

  lw_policy policy = { .growth = by_default.growth };
  lw_variants v = lw_choose_variants (analysis, tested, &policy);
  uint32_t counts = counts_in (&v);
  CHECK (!v.why && v.count <= LW_MAX_VARIANTS && !(counts & ~possible));
  if (leaf->likely)
    CHECK (counts == (possible & 1u << leaf->likely));
  else if (tested & possible)
    CHECK (counts && !(counts & ~tested));
  if (!counts)
    return;

  policy.growth = v.growth;
  CHECK (lw_choose_variants (analysis, tested, &policy).count == v.count);
  policy.growth--;
  v = lw_choose_variants (analysis, tested, &policy);
  CHECK (v.why == LW_COST_GROWTH && !v.count);
  v = lw_choose_variants (analysis, tested, &by_default);
  CHECK (!v.count || v.growth <= LW_VARIANT_GROWTH * v.count);
}

static void
check_all_variants (lw_interval range)
{
  const lw_analysis *analysis = frames (range, 4, false);
  lw_loop *leaf = &p.nest.loop[1];
  for (leaf->most = 0; leaf->most <= LW_FEW_TRIPS + 1; leaf->most++)
    {
      for (leaf->likely = 1; leaf->likely <= LW_FEW_TRIPS + 1; leaf->likely++)
        check_variants (analysis, range, 1 << 2);
      leaf->likely = 0;
      for (uint32_t tested = 0; tested < 2u << LW_FEW_TRIPS; tested += 2)
        check_variants (analysis, range, tested);
    }
}

static void
check_guesses (void)
{
  static const struct
  {
    int bits;
    bool is_image;
    uint32_t counts;
  } guesses[] = {
    { 4, false, 1 << 3 | 1 << 4 }, /* The bytes of a pixel.  */
    { 8, false, 1 << 2 },          /* Stereo.  */
    { 4, true, 0 },
    { 8, true, 0 },
  };
  for (size_t i = 0; i < sizeof guesses / sizeof *guesses; i++)
    {
      lw_variants v
          = lw_choose_variants (frames ((lw_interval){ 0, 63 },
                                        guesses[i].bits, guesses[i].is_image),
                                0, &by_default);
      CHECK (counts_in (&v) == guesses[i].counts);
    }
}

static void
check_heat (unsigned bits, lw_heat hottest_call)
{
  const lw_function_traits f = { .profiled = bits & 1,
                                 .runs_once = bits & 2,
                                 .allocates = bits & 4,
                                 .calls_nothing = bits & 8,
                                 .has_unknown_callers = bits & 16,
                                 .has_callers = bits & 32,
                                 .hottest_call = hottest_call };
  lw_heat heat = lw_heat_in (&f, false);
  CHECK (lw_heat_in (&f, true) >= heat);
  CHECK (!f.profiled || heat == LW_REPEATED);
  CHECK (f.profiled || !f.runs_once || heat == LW_SET_UP);

  /* More callers, or hotter ones, never cool a function.  */
  lw_function_traits other = f;
  other.has_unknown_callers = true;
  CHECK (lw_heat_in (&other, false) >= heat);
  other = f;
  other.hottest_call = hottest_call + (hottest_call < LW_REPEATED);
  CHECK (f.has_callers ? lw_heat_in (&other, false) >= heat
                       : lw_heat_in (&other, false) == heat);
}

int
main (void)
{
  for (int trips = 1; trips <= LW_LONG_LOOP + 1; trips++)
    for (int work = 1; work < 60; work += 3)
      {
        check_unrolling (trips, true, work);
        check_unrolling (trips, false, work);
      }
  check_share_of_vectoriser ();

  for (int low = 0; low <= 5; low++)
    for (int high = low + 1; high <= LW_FEW_TRIPS + 2; high++)
      check_all_variants ((lw_interval){ low, high });
  check_guesses ();

  for (unsigned bits = 0; bits < 64; bits++)
    for (lw_heat call = LW_SET_UP; call <= LW_REPEATED; call++)
      check_heat (bits, call);
  return 0;
}
