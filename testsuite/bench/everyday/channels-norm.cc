/* A mean and a scale for each channel of a pixel.  */
#include "everyday.h"

KERNEL void
kernel (float *o, const uint8_t *in, const float *mean, const float *inv,
        int n, int ch)
{
#ifdef BY_HAND
  if (ch == 3)
    {
      const float m[3] = { mean[0], mean[1], mean[2] },
                  s[3] = { inv[0], inv[1], inv[2] };
      for (int i = 0; i < n; ++i)
#pragma GCC unroll 3
        for (int c = 0; c < 3; ++c)
          o[i * 3 + c] = (in[i * 3 + c] - m[c]) * s[c];
    }
  else
    for (int i = 0; i < n; ++i)
      for (int c = 0; c < ch; ++c)
        o[i * ch + c] = (in[i * ch + c] - mean[c]) * inv[c];
#else
  for (int i = 0; i < n; ++i)
    for (int c = 0; c < ch; ++c)
      o[i * ch + c] = (in[i * ch + c] - mean[c]) * inv[c];
#endif
}

static auto in = noise<uint8_t> (3 * pixels);
static auto out = noise<float> (3 * pixels), mean = noise<float> (3),
            scale = noise<float> (3);

void
run ()
{
  kernel (out.data (), in.data (), mean.data (), scale.data (), pixels,
          opaque (3));
}
