/* FIR filter with 8, 16, 24 or 32 taps.  */
#include "kernel.h"

KERNEL void
fir (int32_t *restrict y, const int16_t *x, const int16_t *h, int n, int taps)
{
#ifndef BY_HAND
  for (int i = 0; i < n; i++)
    {
      int32_t sum = 0;
#pragma loopwise trip_count min(8) max(32) multiple(8)
      for (int t = 0; t < taps; t++)
        sum += x[i + t] * h[t];
      y[i] = sum;
    }
#else
  for (int i = 0; i < n; i++)
    {
      int32_t sum = 0;
      ASSUME (taps >= 8 && taps <= 32);
      for (int t = 0; t < (taps & ~7); t++)
        sum += x[i + t] * h[t];
      y[i] = sum;
    }
#endif
}

void
run (void)
{
  int16_t *h = buffer[2];
  for (int t = 0; t < 16; t++)
    h[t] = (int16_t) (t * 9 - 50);
  fir (buffer[0], buffer[1], h, opaque (256), opaque (16));
}
