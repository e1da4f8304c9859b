#include "lib/record/tally.h"
#include "lib/gcd.h"

uint64_t
lw_saturating_sum (uint64_t a, uint64_t b)
{
  uint64_t sum;
  return __builtin_add_overflow (a, b, &sum) ? UINT64_MAX : sum;
}

uint64_t
lw_saturating_product (uint64_t a, uint64_t b)
{
  uint64_t product;
  return __builtin_mul_overflow (a, b, &product) ? UINT64_MAX : product;
}

void
lw_add_tally (lw_tally *to, const lw_tally *more)
{
  if (!more->samples)
    return;
  if (!to->samples || more->least < to->least)
    to->least = more->least;
  if (more->greatest > to->greatest)
    to->greatest = more->greatest;
  to->divisor = lw_gcd (to->divisor, more->divisor);
  to->samples = lw_saturating_sum (to->samples, more->samples);
  to->sum = lw_saturating_sum (to->sum, more->sum);
  for (int v = 0; v < LW_SMALL_VALUES; v++)
    to->small[v] = lw_saturating_sum (to->small[v], more->small[v]);
}

void
lw_add_value (lw_tally *to, uint64_t value, uint64_t times)
{
  lw_tally one
      = { times, lw_saturating_product (value, times), value, value, value,
          { 0 } };
  if (value < LW_SMALL_VALUES)
    one.small[value] = times;
  lw_add_tally (to, &one);
}

/* A thread may still run while its process writes the record, so the numbers
   of one line need not be of one moment.  Only this much always holds.  */
bool
lw_is_plausible (const lw_tally *tally)
{
  uint64_t small = 0;
  for (int v = 0; v < LW_SMALL_VALUES; v++)
    small = lw_saturating_sum (small, tally->small[v]);
  return small <= tally->samples;
}
