/* Three levels: rows, columns and channels of an image.  */
#include "kernel.h"

KERNEL void
invert (uint8_t *restrict out, const uint8_t *in, int h, int w, int ch)
{
#ifndef BY_HAND
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      for (int c = 0; c < ch; c++)
        out[(y * w + x) * ch + c] = 255 - in[(y * w + x) * ch + c];
#else
  if (h > 0 && w > 0 && ch > 0)
    for (size_t k = 0; k < (size_t) h * (size_t) w * (size_t) ch; k++)
      out[k] = 255 - in[k];
#endif
}

void
run (void)
{
  invert (buffer[0], buffer[1], opaque (32), opaque (32), opaque (3));
}
