/* Parameters of each channel that the store may overwrite.  */
#include "kernel.h"

KERNEL void
standardise (float *out, const float *in, const float *centre,
             const float *spread, int channels, int size)
{
#ifdef BY_HAND
  size_t bytes = sizeof *out * channels;
  if (channels > 0 && size > 0 && DISJOINT (out, bytes * size, centre, bytes)
      && DISJOINT (out, bytes * size, spread, bytes))
    {
      for (int c = 0; c < channels; c++)
        {
          float by = centre[c], gain = 1 / spread[c];
          for (int i = 0; i < size; i++)
            out[c * size + i] = (in[c * size + i] - by) * gain;
        }
      return;
    }
#endif
  for (int c = 0; c < channels; c++)
    for (int i = 0; i < size; i++)
      out[c * size + i] = (in[c * size + i] - centre[c]) * (1 / spread[c]);
}

void
run (void)
{
  standardise (buffer[0], buffer[1], buffer[2], buffer[3], opaque (16),
               opaque (169));
}
