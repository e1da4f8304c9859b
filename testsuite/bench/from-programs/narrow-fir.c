/* A 16-bit FIR filter that sums in a long, with coefficients small enough for
   32 bits.  */
#include "kernel.h"

KERNEL void
fir (short *restrict y, const short *x, const short *h, int n, int taps)
{
#ifdef BY_HAND
  long size = 0;
  for (int t = 0; n > 0 && t < taps; t++)
    size += h[t] < 0 ? -h[t] : h[t];
  if (size < 65536)
    {
      for (int i = 0; i < n; i++)
        {
          int sum = 0;
          for (int t = 0; t < taps; t++)
            sum += x[i + t] * h[t];
          y[i] = (short) (sum >> 15);
        }
      return;
    }
#endif
  for (int i = 0; i < n; i++)
    {
      long sum = 0;
      for (int t = 0; t < taps; t++)
        sum += (long) x[i + t] * h[t];
      y[i] = (short) (sum >> 15);
    }
}

void
run (void)
{
  short *h = buffer[2];
  for (int t = 0; t < 48; t++)
    h[t] = (short) (t * 29 - 500);
  fir (buffer[0], buffer[1], h, opaque (160), opaque (48));
}
