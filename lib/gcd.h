/* The greatest common divisor.  That of 0 and N is N.  */

#ifndef LW_GCD_H
#define LW_GCD_H

#include <stdint.h>

static inline uint64_t
lw_gcd (uint64_t a, uint64_t b)
{
  while (b)
    {
      uint64_t rest = a % b;
      a = b;
      b = rest;
    }
  return a;
}

#endif
