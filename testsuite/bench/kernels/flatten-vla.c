/* Two-dimensional array parameters.  */
#include "kernel.h"

KERNEL void
clamp (int rows, int cols, int32_t m[rows][cols], int32_t limit)
{
#ifndef BY_HAND
  for (int i = 0; i < rows; i++)
    for (int j = 0; j < cols; j++)
      m[i][j] = m[i][j] > limit ? limit : m[i][j];
#else
  int32_t *flat = (int32_t *) m;
  if (rows > 0 && cols > 0)
    for (size_t k = 0; k < (size_t) rows * (size_t) cols; k++)
      flat[k] = flat[k] > limit ? limit : flat[k];
#endif
}

void
run (void)
{
  clamp (opaque (200), opaque (7), buffer[0], 0x3f400000);
}
