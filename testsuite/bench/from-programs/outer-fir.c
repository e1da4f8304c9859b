/* A float FIR filter: each sum keeps its order, and neighbouring outputs
   share a vector.  */
#include "kernel.h"

KERNEL void
filter (float *y, const float *x, const float *h, int n, int taps)
{
  int i = 0;
#ifdef BY_HAND
  if (n > 0 && taps > 0 && DISJOINT (y, 4L * n, x, 4L * n + 4L * taps)
      && DISJOINT (y, 4L * n, h, 4L * taps))
    for (; i + 8 <= n; i += 8)
      {
        typedef float four
            __attribute__ ((vector_size (16), aligned (4), may_alias));
        four low = { 0 }, high = { 0 };
        for (long t = 0; t < taps; t++)
          {
            low += *(const four *) (x + i + t) * h[t];
            high += *(const four *) (x + i + t + 4) * h[t];
          }
        *(four *) (y + i) = low;
        *(four *) (y + i + 4) = high;
      }
#endif
  for (; i < n; i++)
    {
      float sum = 0;
      for (int t = 0; t < taps; t++)
        sum += x[i + t] * h[t];
      y[i] = sum;
    }
}

void
run (void)
{
  filter (buffer[0], buffer[1], buffer[2], opaque (203), opaque (31));
}
