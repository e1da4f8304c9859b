/* A DSP-style count-down loop, annotated as for a TI compiler.  */
#include "kernel.h"

KERNEL void
scale (float *restrict out, const float *restrict in, float gain,
       uint32_t count)
{
#ifndef BY_HAND
#pragma MUST_ITERATE(8, , 8)
  while (count--)
    *out++ = *in++ * gain;
#else
  size_t n = count & ~7u;
  ASSUME (n != 0);
  for (size_t i = 0; i < n; i++)
    out[i] = in[i] * gain;
#endif
}

void
run (void)
{
  int n = opaque (24);
  for (int block = 0; block < 32; block++)
    scale ((float *) buffer[0] + block * n, buffer[1], 0.5f, n);
}
