/* An unroll request on a count that is no multiple of the factor.  */
#include "kernel.h"

KERNEL void
axpy (float *restrict y, const float *restrict x, const float *restrict z,
      float a, int n)
{
#ifndef BY_HAND
#pragma GCC unroll 8
  for (int i = 0; i < n; i++)
    y[i] = a * x[i] + z[i];
#else
  if (n <= 0)
    return;
  size_t whole = (size_t) n & ~(size_t) 7;
#pragma GCC unroll 8
  for (size_t i = 0; i < whole; i++)
    y[i] = a * x[i] + z[i];
  for (size_t i = 0; i < ((size_t) n & 7); i++)
    y[whole + i] = a * x[whole + i] + z[whole + i];
#endif
}

void
run (void)
{
  axpy (buffer[0], buffer[1], buffer[2], 0.25f, opaque (1003));
}
