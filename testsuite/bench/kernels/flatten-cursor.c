/* Running pointers instead of an index.  */
#include "kernel.h"

KERNEL void
widen (int32_t *out, const int16_t *in, int frames, int channels)
{
#ifndef BY_HAND
  for (int f = frames; f > 0; f--)
    for (int c = channels; c > 0; c--)
      *out++ = *in++ * 256;
#else
  if (frames > 0 && channels > 0)
    for (size_t k = 0; k < (size_t) frames * (size_t) channels; k++)
      out[k] = in[k] * 256;
#endif
}

void
run (void)
{
  widen (buffer[0], buffer[1], opaque (256), opaque (6));
}
