/* Finds the low bits of a sum from those of other sums of the same values: of
   `(hi - lo) * 4 - 1', say, from the fact that 16 divides `hi - lo'.  */

#ifndef LW_CONGRUENCE_H
#define LW_CONGRUENCE_H

#include "lib/count/low-bits.h"

#define LW_LOW_SUM_TERMS 4
#define LW_MOST_CONGRUENCES 8

/* A number whose BITS lowest bits are those of CONSTANT plus the terms.  With
   no bits it is any number.  */
typedef struct lw_low_sum
{
  unsigned bits;
  unsigned count; /* Of the terms.  */
  uint64_t constant;
  struct
  {
    unsigned variable;
    uint64_t factor;
  } terms[LW_LOW_SUM_TERMS];
} lw_low_sum;

lw_low_sum lw_low_constant (uint64_t n);
lw_low_sum lw_low_variable (unsigned variable);

/* A + FACTOR * B.  */
lw_low_sum lw_low_add (lw_low_sum a, uint64_t factor, lw_low_sum b);

/* The number SUM in a type of BITS, whatever its sign.  */
lw_low_sum lw_low_truncate (lw_low_sum sum, unsigned bits);

/* The congruence which says that the bits of SUM are KNOWN.  A congruence is
   a sum whose BITS are all 0.  */
lw_low_sum lw_congruence (lw_low_sum sum, lw_low_bits known);

/* The bits of SUM that follow from the COUNT congruences FACTS, of which there
   are at most LW_MOST_CONGRUENCES.  Each is used once, in that order.  */
lw_low_bits lw_low_bits_of (lw_low_sum sum, const lw_low_sum *facts,
                            unsigned count);

#endif
