/* A reduction carried through both loops.  */
#include "kernel.h"

KERNEL uint32_t
total (const uint32_t *m, size_t rows, size_t cols)
{
#ifndef BY_HAND
  uint32_t sum = 0;
  for (size_t i = 0; i < rows; i++)
    for (size_t j = 0; j < cols; j++)
      sum += m[i * cols + j];
  return sum;
#else
  uint32_t sum = 0;
  size_t all;
  if (!__builtin_mul_overflow (rows, cols, &all))
    for (size_t k = 0; k < all; k++)
      sum += m[k];
  else
    for (size_t i = 0; i < rows; i++)
      for (size_t j = 0; j < cols; j++)
        sum += m[i * cols + j];
  return sum;
#endif
}

void
run (void)
{
  *(uint32_t *) buffer[0] = total (buffer[1], opaque (200), opaque (10));
}
