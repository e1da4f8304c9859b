/* A blur of three taps, with std::clamp at the borders.  */
#include "everyday.h"

KERNEL void
kernel (uint8_t *o, const uint8_t *in, int w, int h)
{
#ifdef BY_HAND
  for (int y = 0; y < h && w > 0; ++y)
    {
      const uint8_t *q = in + y * w;
      uint8_t *p = o + y * w;
      p[0] = (3 * q[0] + q[w > 1]) >> 2;
      for (int x = 1; x < w - 1; ++x)
        p[x] = (q[x - 1] + 2 * q[x] + q[x + 1]) >> 2;
      if (w > 1)
        p[w - 1] = (q[w - 2] + 3 * q[w - 1]) >> 2;
    }
#else
  for (int y = 0; y < h; ++y)
    for (int x = 0; x < w; ++x)
      {
        int s = 0;
        for (int k = -1; k <= 1; ++k)
          s += in[y * w + std::clamp (x + k, 0, w - 1)] * (k ? 1 : 2);
        o[y * w + x] = s >> 2;
      }
#endif
}

static auto in = noise<uint8_t> (pixels), out = noise<uint8_t> (pixels);

void
run ()
{
  kernel (out.data (), in.data (), width, height);
}
