/* An accumulator in memory that the inputs may overlap.  */
#include "kernel.h"

KERNEL void
matvec (uint32_t *y, const uint32_t *m, const uint32_t *x, int rows, int cols)
{
#ifndef BY_HAND
  for (int i = 0; i < rows; i++)
    for (int j = 0; j < cols; j++)
      y[i] += m[i * cols + j] ^ x[j];
#else
  if (rows <= 0 || cols <= 0)
    return;
  size_t r = (size_t) rows, c = (size_t) cols;
  if (DISJOINT (y, 4 * r, m, 4 * r * c) && DISJOINT (y, 4 * r, x, 4 * c))
    for (size_t i = 0; i < r; i++)
      {
        uint32_t sum = y[i];
        for (size_t j = 0; j < c; j++)
          sum += m[i * c + j] ^ x[j];
        y[i] = sum;
      }
  else
    for (int i = 0; i < rows; i++)
      for (int j = 0; j < cols; j++)
        y[i] += m[i * cols + j] ^ x[j];
#endif
}

void
run (void)
{
  matvec (buffer[0], buffer[1], buffer[2], opaque (16), opaque (64));
}
