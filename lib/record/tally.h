/* What is kept of the values that a run has seen at one place: the trip counts
   of a loop, or one of its strides.  */

#ifndef LW_TALLY_H
#define LW_TALLY_H

#include <stdbool.h>
#include <stdint.h>

enum
{
  LW_SMALL_VALUES = 17 /* Those from 0 to 16 are counted one by one.  */
};

/* All is 0 if there are no samples.  Sums stop at UINT64_MAX.  */
typedef struct lw_tally
{
  uint64_t samples, sum;
  uint64_t least, greatest;
  uint64_t divisor; /* The greatest common one; 0 if all values are 0.  */
  uint64_t small[LW_SMALL_VALUES];
} lw_tally;

uint64_t lw_saturating_sum (uint64_t a, uint64_t b);
uint64_t lw_saturating_product (uint64_t a, uint64_t b);

void lw_add_tally (lw_tally *to, const lw_tally *more);

/* Adds VALUE, seen so many TIMES.  */
void lw_add_value (lw_tally *to, uint64_t value, uint64_t times);

/* Whether some run could have made TALLY.  */
bool lw_is_plausible (const lw_tally *tally);

#endif
