/* Matrix product with unsigned indices.  */
#include "kernel.h"

KERNEL void
multiply (float *restrict c, const float *a, const float *b, unsigned n)
{
#ifndef BY_HAND
  for (unsigned i = 0; i < n; i++)
    for (unsigned k = 0; k < n; k++)
      for (unsigned j = 0; j < n; j++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
#else
  if (n <= UINT16_MAX)
    for (size_t i = 0; i < n; i++)
      for (size_t k = 0; k < n; k++)
        for (size_t j = 0; j < n; j++)
          c[i * n + j] += a[i * n + k] * b[k * n + j];
  else
    for (unsigned i = 0; i < n; i++)
      for (unsigned k = 0; k < n; k++)
        for (unsigned j = 0; j < n; j++)
          c[i * n + j] += a[i * n + k] * b[k * n + j];
#endif
}

void
run (void)
{
  multiply (buffer[0], buffer[1], buffer[2], opaque (32));
}
