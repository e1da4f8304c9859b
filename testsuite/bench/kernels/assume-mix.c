/* Mix two audio blocks whose length is a multiple of 16.  */
#include "kernel.h"

KERNEL void
mix (int16_t *restrict out, const int16_t *restrict a,
     const int16_t *restrict b, int n)
{
#ifndef BY_HAND
#pragma loopwise trip_count min(16) multiple(16)
  for (int i = 0; i < n; i++)
    out[i] = (int16_t) (a[i] + b[i]);
#else
  ASSUME (n >= 16);
  for (size_t i = 0; i < ((size_t) n & ~(size_t) 15); i++)
    out[i] = (int16_t) (a[i] + b[i]);
#endif
}

void
run (void)
{
  int n = opaque (32);
  for (int block = 0; block < 32; block++)
    mix ((int16_t *) buffer[0] + block * n, buffer[1], buffer[2], n);
}
