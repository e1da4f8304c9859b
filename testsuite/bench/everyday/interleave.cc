/* Planar sound to interleaved sound.  */
#include "everyday.h"

KERNEL void
kernel (float *o, const float *const *in, int n, int ch)
{
#ifdef BY_HAND
  if (ch == 2)
    for (int i = 0; i < n; ++i)
      o[2 * i] = in[0][i], o[2 * i + 1] = in[1][i];
  else
    for (int i = 0; i < n; ++i)
      for (int c = 0; c < ch; ++c)
        o[i * ch + c] = in[c][i];
#else
  for (int i = 0; i < n; ++i)
    for (int c = 0; c < ch; ++c)
      o[i * ch + c] = in[c][i];
#endif
}

static auto left = noise<float> (pixels), right = noise<float> (pixels),
            out = noise<float> (2 * pixels);

void
run ()
{
  const float *in[] = { left.data (), right.data () };
  kernel (out.data (), in, pixels, opaque (2));
}
