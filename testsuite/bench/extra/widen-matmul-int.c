/* A small integer matrix product with unsigned indices, as in firmware.  */
#include "kernel.h"

#define PRODUCT(index)                                                        \
  for (index i = 0; i < n; i++)                                               \
    for (index j = 0; j < n; j++)                                             \
      {                                                                       \
        c[i * n + j] = 0;                                                     \
        for (index k = 0; k < n; k++)                                         \
          c[i * n + j] += (uint32_t) (a[i * n + k] * b[k * n + j]);           \
      }

KERNEL void
product (uint32_t n, uint32_t *c, const int16_t *a, const int16_t *b)
{
#ifdef BY_HAND
  if (n <= UINT16_MAX)
    {
      PRODUCT (size_t);
      return;
    }
#endif
  PRODUCT (uint32_t);
}

void
run (void)
{
  product (opaque (9), buffer[0], buffer[1], buffer[2]);
}
