/* A step that is an argument, and nearly always 1.  */
#include "kernel.h"

KERNEL void
kernel (float *sum, const float *more, int first, int end, int step)
{
#ifdef BY_HAND
  if (step == 1)
    for (int i = first; i < end; i++)
      sum[i] += more[i];
  else
#endif
    for (int i = first; i < end; i += step)
      sum[i] += more[i];
}

void
run (void)
{
  kernel (buffer[0], buffer[1], opaque (2), opaque (4000), opaque (1));
}
