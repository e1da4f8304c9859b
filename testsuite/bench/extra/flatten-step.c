/* Planes sampled with a step that is 1 only at run time.  */
#include "kernel.h"

KERNEL void
gather (float *out, const float *in, int planes, int h, int w, int step)
{
#ifdef BY_HAND
  if (step == 1 && planes > 0 && h > 0 && w > 0)
    {
      for (size_t k = 0; k < (size_t) planes * h * w; k++)
        out[k] += in[k];
      return;
    }
#endif
  for (int p = 0; p < planes; p++)
    for (int y = 0; y < h; y++)
      for (int x = 0; x < w; x++)
        out[(p * h + y) * w + x] += in[((p * h + y) * w + x) * step];
}

void
run (void)
{
  gather (buffer[0], buffer[1], opaque (16), opaque (13), opaque (13),
          opaque (1));
}
