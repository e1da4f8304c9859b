#include "lib/count/low-bits.h"
#include "lib/count/divisible.h"

unsigned
lw_low_zeros (uint64_t n)
{
  return n ? (unsigned) __builtin_ctzll (n) : 64;
}

lw_low_bits
lw_lowest_bits (lw_low_bits known, unsigned count)
{
  if (count < known.count)
    known.count = count;
  if (known.count < 64)
    known.value &= (UINT64_C (1) << known.count) - 1;
  return known;
}

lw_low_bits
lw_bits_before_sum (lw_low_bits known, uint64_t n)
{
  known.value -= n;
  return lw_lowest_bits (known, known.count);
}

lw_low_bits
lw_bits_before_product (lw_low_bits known, uint64_t n)
{
  unsigned shift = lw_low_zeros (n);
  if (shift >= known.count)
    return (lw_low_bits){ 0, 0 };
  known.value = (known.value >> shift) * lw_divisibility_by (n).inverse;
  return lw_lowest_bits (known, known.count - shift);
}

lw_low_bits
lw_bits_before_mask (lw_low_bits known, uint64_t n)
{
  return lw_lowest_bits (known, lw_low_zeros (~n));
}

lw_low_bits
lw_bits_before_exact_quotient (lw_low_bits known, uint64_t n)
{
  return lw_lowest_bits ((lw_low_bits){ 64, known.value * n },
                         known.count + lw_low_zeros (n));
}

lw_low_bits
lw_bits_after_shift (lw_low_bits known, unsigned shift)
{
  if (shift >= known.count)
    return (lw_low_bits){ 0, 0 };
  return (lw_low_bits){ known.count - shift, known.value >> shift };
}

/* X is the remainder plus a multiple of N.  */
lw_low_bits
lw_bits_before_remainder (lw_low_bits known, uint64_t n)
{
  return lw_lowest_bits (known, n ? lw_low_zeros (n) : 0);
}
