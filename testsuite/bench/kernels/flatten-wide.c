/* Long rows: nothing to win, and nothing may be lost.  */
#include "kernel.h"

KERNEL void
subtract (float *restrict c, const float *a, const float *b, int rows,
          int cols)
{
#ifndef BY_HAND
  for (int i = 0; i < rows; i++)
    for (int j = 0; j < cols; j++)
      c[i * cols + j] = a[i * cols + j] - b[i * cols + j];
#else
  if (rows > 0 && cols > 0)
    for (size_t k = 0; k < (size_t) rows * (size_t) cols; k++)
      c[k] = a[k] - b[k];
#endif
}

void
run (void)
{
  subtract (buffer[0], buffer[1], buffer[2], opaque (4), opaque (512));
}
