/* A 16-bit counter against a wider bound, as in firmware.  */
#include "kernel.h"

KERNEL void
offset (uint8_t *restrict out, const uint8_t *in, uint32_t n, uint8_t by)
{
#ifndef BY_HAND
  for (uint16_t i = 0; i < n; i++)
    out[i] = (uint8_t) (in[i] + by);
#else
  if (n <= UINT16_MAX)
    for (size_t i = 0; i < n; i++)
      out[i] = (uint8_t) (in[i] + by);
  else
    for (uint16_t i = 0; i < n; i++)
      out[i] = (uint8_t) (in[i] + by);
#endif
}

void
run (void)
{
  offset (buffer[0], buffer[1], opaque (1000), 7);
}
