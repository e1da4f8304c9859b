/* Rows with padding: the guard fails, and the fallback may lose nothing.  */
#include "kernel.h"

KERNEL void
darken (uint8_t *restrict out, const uint8_t *in, int w, int h, int pitch)
{
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      out[y * pitch + x] = in[y * pitch + x] / 2;
}

void
run (void)
{
  darken (buffer[0], buffer[1], opaque (100), opaque (32), opaque (128));
}
