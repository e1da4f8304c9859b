/* Follows known low bits between the result of an operation and its operand.
   Each rule holds at every width, with or without a sign, and whether or not
   the operation wraps.  */

#ifndef LW_LOW_BITS_H
#define LW_LOW_BITS_H

#include <stdint.h>

/* The COUNT lowest bits of a number are VALUE, which has no others.  */
typedef struct lw_low_bits
{
  unsigned count; /* 0 if nothing is known; at most 64.  */
  uint64_t value;
} lw_low_bits;

/* How many of the lowest bits of N are 0.  */
unsigned lw_low_zeros (uint64_t n);

/* No more than COUNT of the bits KNOWN.  */
lw_low_bits lw_lowest_bits (lw_low_bits known, unsigned count);

/* The bits of X, if those of X + N, X * N, X & N or X % N are KNOWN.  */
lw_low_bits lw_bits_before_sum (lw_low_bits known, uint64_t n);
lw_low_bits lw_bits_before_product (lw_low_bits known, uint64_t n);
lw_low_bits lw_bits_before_mask (lw_low_bits known, uint64_t n);
lw_low_bits lw_bits_before_remainder (lw_low_bits known, uint64_t n);

/* Likewise for X / N, where N divides X.  */
lw_low_bits lw_bits_before_exact_quotient (lw_low_bits known, uint64_t n);

/* The bits of X >> SHIFT, if those of X are KNOWN.  */
lw_low_bits lw_bits_after_shift (lw_low_bits known, unsigned shift);

#endif
