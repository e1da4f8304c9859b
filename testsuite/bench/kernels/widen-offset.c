/* An unsigned offset added to an unsigned index.  */
#include "kernel.h"

KERNEL void
delta (int16_t *restrict out, const int16_t *in, unsigned lag, unsigned n)
{
#ifndef BY_HAND
  for (unsigned i = 0; i < n; i++)
    out[i] = (int16_t) (in[i + lag] - in[i]);
#else
  if ((uint64_t) n + lag <= UINT32_MAX)
    for (size_t i = 0; i < n; i++)
      out[i] = (int16_t) (in[i + lag] - in[i]);
  else
    for (unsigned i = 0; i < n; i++)
      out[i] = (int16_t) (in[i + lag] - in[i]);
#endif
}

void
run (void)
{
  delta (buffer[0], buffer[1], opaque (5), opaque (1000));
}
