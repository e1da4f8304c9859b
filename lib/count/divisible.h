/* Tests divisibility without dividing, which on a 32-bit target would need a
   library call.  */

#ifndef LW_DIVISIBLE_H
#define LW_DIVISIBLE_H

#include <stdint.h>

/* N passes when (N & low_bits) == 0 and N * inverse <= limit, modulo 2 ** 64.
 */
typedef struct lw_divisibility
{
  uint64_t low_bits, inverse, limit;
} lw_divisibility;

/* The test that exactly the multiples of DIVISOR pass; for 0, only 0.  */
lw_divisibility lw_divisibility_by (uint64_t divisor);

#endif
