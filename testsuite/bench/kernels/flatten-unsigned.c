/* A square matrix indexed with 32-bit unsigned arithmetic, which may wrap.  */
#include "kernel.h"

KERNEL void
bias (uint32_t n, int16_t *m, int16_t value)
{
#ifndef BY_HAND
  for (uint32_t i = 0; i < n; i++)
    for (uint32_t j = 0; j < n; j++)
      m[i * n + j] += value;
#else
  if ((uint64_t) n * n <= UINT32_MAX)
    for (size_t k = 0; k < (size_t) n * n; k++)
      m[k] += value;
  else
    for (uint32_t i = 0; i < n; i++)
      for (uint32_t j = 0; j < n; j++)
        m[i * n + j] += value;
#endif
}

void
run (void)
{
  bias (opaque (13), buffer[0], 3);
}
