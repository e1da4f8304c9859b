/* Rows with a pitch that equals the width only at run time.  */
#include "kernel.h"

KERNEL void
average (uint8_t *restrict out, const uint8_t *a, const uint8_t *b, int w,
         int h, int pitch)
{
#ifndef BY_HAND
  for (int y = 0; y < h; y++, out += pitch, a += pitch, b += pitch)
    for (int x = 0; x < w; x++)
      out[x] = (uint8_t) ((a[x] + b[x] + 1) >> 1);
#else
  if (pitch == w && w > 0 && h > 0)
    for (size_t k = 0; k < (size_t) w * (size_t) h; k++)
      out[k] = (uint8_t) ((a[k] + b[k] + 1) >> 1);
  else
    for (int y = 0; y < h; y++, out += pitch, a += pitch, b += pitch)
      for (int x = 0; x < w; x++)
        out[x] = (uint8_t) ((a[x] + b[x] + 1) >> 1);
#endif
}

void
run (void)
{
  average (buffer[0], buffer[1], buffer[2], opaque (20), opaque (64),
           opaque (20));
}
