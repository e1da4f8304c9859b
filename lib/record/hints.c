#include <string.h>

#include "lib/record/hints.h"

enum
{
  /* A loop is run often if it does one part in so many of all the work.  */
  OFTEN = 2000,

  /* A count is common if it has one part in so many of the loop's trips.  */
  COMMON = 4,

  LARGEST_COUNT = 8,
  LARGEST_STRIDE = 4,
  MODE_SETS = 256,
  WARMTHS = 3
};

uint32_t
lw_pack_hints (const lw_hints *hints)
{
  uint32_t bits = 0;
  for (int i = 0; i < LW_LIKELY_VALUES; i++)
    {
      bits = bits * (LARGEST_STRIDE + 1) + hints->stride[i];
      bits = bits * LARGEST_COUNT + hints->count[i] - (hints->count[i] != 0);
    }
  bits = bits * MODE_SETS + hints->rare_modes;
  bits = bits * 2 + hints->guard_fails;
  return hints->warmth ? bits * WARMTHS + hints->warmth : 0;
}

/* Takes the last digit, in RADIX, off *BITS.  */
static int
take_digit (uint32_t *bits, uint32_t radix)
{
  int digit = (int) (*bits % radix);
  *bits /= radix;
  return digit;
}

lw_hints
lw_unpack_hints (uint32_t bits)
{
  lw_hints hints;
  hints.warmth = (lw_warmth) take_digit (&bits, WARMTHS);
  hints.guard_fails = take_digit (&bits, 2);
  hints.rare_modes = (unsigned) take_digit (&bits, MODE_SETS);
  for (int i = LW_LIKELY_VALUES - 1; i >= 0; i--)
    {
      hints.count[i] = take_digit (&bits, LARGEST_COUNT);
      hints.count[i] += hints.count[i] != 0;
      hints.stride[i] = take_digit (&bits, LARGEST_STRIDE + 1);
    }
  return hints;
}

static uint64_t
work_of (const lw_observation *o)
{
  return o->kind == LW_OBSERVED_LOOP
             ? lw_saturating_product (o->tally.sum, o->size)
             : 0;
}

uint64_t
lw_total_work (const lw_record *record)
{
  uint64_t work = 0;
  for (size_t i = 0; i < record->count; i++)
    work = lw_saturating_sum (work, work_of (&record->observation[i]));
  return work;
}

static const char *
last_component (const char *path)
{
  const char *slash = strrchr (path, '/');
  return slash ? slash + 1 : path;
}

static uint64_t
trips_at (const lw_tally *tally, int count)
{
  return lw_saturating_product (tally->small[count], (uint64_t) count);
}

/* The median of the counts, where each weighs as much as its trips.  For the
   large ones, only their mean is known.  */
static uint64_t
typical_count (const lw_tally *tally)
{
  uint64_t trips = 0, entries = 0;
  for (int count = 0; count < LW_SMALL_VALUES; count++)
    {
      trips = lw_saturating_sum (trips, trips_at (tally, count));
      entries = lw_saturating_sum (entries, tally->small[count]);
      if (trips > tally->sum / 2)
        return (uint64_t) count;
    }
  return entries < tally->samples
             ? (tally->sum - trips) / (tally->samples - entries)
             : 0;
}

static void
find_common_counts (const lw_tally *tally, lw_hints *hints)
{
  for (int i = 0; i < LW_LIKELY_VALUES; i++)
    for (int count = 2; count <= LARGEST_COUNT; count++)
      if ((i == 0 || count != hints->count[0])
          && trips_at (tally, count) > tally->sum / COMMON
          && trips_at (tally, count) > trips_at (tally, hints->count[i]))
        hints->count[i] = count;
}

static void
find_usual_strides (const lw_record *record, const lw_observation *loop,
                    lw_hints *hints)
{
  lw_tally values[LW_LIKELY_VALUES] = { { 0 } };
  for (size_t i = 0; i < record->count; i++)
    {
      const lw_observation *o = &record->observation[i];
      if (o->kind == LW_OBSERVED_STRIDE && o->number < LW_LIKELY_VALUES
          && lw_belongs_to (o, loop))
        lw_add_tally (&values[o->number], &o->tally);
    }
  for (int i = 0; i < LW_LIKELY_VALUES; i++)
    for (int stride = 1; stride <= LARGEST_STRIDE; stride++)
      if (values[i].small[stride] > values[i].samples / 2)
        hints->stride[i] = stride;
}

/* A function that has gained or lost a loop numbers them differently, so its
   lines say nothing.  One that has no line at all has never run a loop.  */
lw_hints
lw_hints_for (const lw_record *record, uint64_t work,
              const lw_source_loop *loop, uint64_t *trips)
{
  const lw_observation *busiest = 0;
  lw_tally tally = { 0 };
  uint64_t ours = 0;
  bool edited = false, known = false;
  for (size_t i = 0; i < record->count; i++)
    {
      const lw_observation *o = &record->observation[i];
      if (o->kind != LW_OBSERVED_LOOP || strcmp (o->name, loop->function) != 0
          || strcmp (last_component (o->file), last_component (loop->file))
                 != 0)
        continue;
      *(o->loops == loop->loops ? &known : &edited) = true;
      if (o->loops != loop->loops || o->number != loop->number)
        continue;
      lw_add_tally (&tally, &o->tally);
      ours = lw_saturating_sum (ours, work_of (o));
      busiest = !busiest || work_of (o) > work_of (busiest) ? o : busiest;
    }

  lw_hints hints = { .warmth = edited && !known      ? LW_UNOBSERVED
                               : ours > work / OFTEN ? LW_OFTEN_RUN
                                                     : LW_SELDOM_RUN };
  *trips = 0;
  if (!busiest)
    return hints;
  lw_guard_rate rate = lw_guard_rate_of (record, busiest);
  hints.guard_fails = rate.passed < (rate.tries - rate.too_short) / 2;
  hints.rare_modes = rate.rare_modes;
  find_common_counts (&tally, &hints);
  find_usual_strides (record, busiest, &hints);

  /* The guard that failed has tested for a stride of 1.  */
  if (hints.stride[0] > 1 || hints.stride[1] > 1)
    hints.guard_fails = false;
  *trips = typical_count (&tally);
  return hints;
}
