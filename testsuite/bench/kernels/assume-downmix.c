/* Sum the one to four channels of each frame.  */
#include "kernel.h"

KERNEL void
downmix (int32_t *restrict out, const int16_t *in, int frames, int channels)
{
#ifndef BY_HAND
  for (int f = 0; f < frames; f++)
    {
      int32_t sum = 0;
#pragma loopwise trip_count min(1) max(4)
      for (int c = 0; c < channels; c++)
        sum += *in++;
      out[f] = sum;
    }
#else
  for (int f = 0; f < frames; f++)
    {
      int32_t sum = 0;
      ASSUME (channels >= 1 && channels <= 4);
      for (int c = 0; c < channels; c++)
        sum += *in++;
      out[f] = sum;
    }
#endif
}

void
run (void)
{
  downmix (buffer[0], buffer[1], opaque (512), opaque (3));
}
