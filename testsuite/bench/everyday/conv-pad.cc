/* A convolution that takes what lies outside its input for zero.  */
#include "everyday.h"

KERNEL void
kernel (int *o, const int16_t *in, int n, const int16_t *k, int taps)
{
#ifdef BY_HAND
  for (int i = 0; i < n; ++i)
    {
      int s = 0, b = i - taps / 2;
      for (int t = std::max (0, -b), e = std::min (taps, n - b); t < e; ++t)
        s += in[b + t] * k[t];
      o[i] = s;
    }
#else
  for (int i = 0; i < n; ++i)
    {
      int s = 0;
      for (int t = 0; t < taps; ++t)
        {
          int j = i + t - taps / 2;
          if (j >= 0 && j < n)
            s += in[j] * k[t];
        }
      o[i] = s;
    }
#endif
}

static auto in = noise<int16_t> (pixels), taps = noise<int16_t> (32);
static auto out = noise<int> (pixels);

void
run ()
{
  kernel (out.data (), in.data (), pixels, taps.data (), 32);
}
