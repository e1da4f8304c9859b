#include "lib/count/divisible.h"

lw_divisibility
lw_divisibility_by (uint64_t divisor)
{
  uint64_t power = divisor & -divisor;
  uint64_t odd = divisor ? divisor / power : 1;

  /* Multiplying by the inverse permutes the numbers and takes each multiple of
     ODD to its quotient, so it takes no other number that low.  Each round of
     Newton's method doubles the bits of the inverse that are right.  */
  uint64_t inverse = odd;
  while (odd * inverse != 1)
    inverse *= 2 - odd * inverse;
  return (lw_divisibility){ power - 1, inverse, UINT64_MAX / odd };
}
