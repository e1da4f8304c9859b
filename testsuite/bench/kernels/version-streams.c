/* More pointer pairs than the vectoriser is willing to check.  */
#include "kernel.h"

KERNEL void
step (float *x, float *y, float *z, const float *a, const float *b,
      const float *c, const float *d, int n)
{
#ifndef BY_HAND
  for (int i = 0; i < n; i++)
    {
      x[i] = a[i] * b[i] + c[i];
      y[i] = a[i] * c[i] + d[i];
      z[i] = b[i] * d[i] + a[i];
    }
#else
  size_t size = 4 * (size_t) n;
#define APART(p)                                                              \
  (DISJOINT (p, size, a, size) && DISJOINT (p, size, b, size)                 \
   && DISJOINT (p, size, c, size) && DISJOINT (p, size, d, size))
  if (n > 0 && APART (x) && APART (y) && APART (z)
      && DISJOINT (x, size, y, size) && DISJOINT (x, size, z, size)
      && DISJOINT (y, size, z, size))
    {
#pragma GCC ivdep
      for (int i = 0; i < n; i++)
        {
          x[i] = a[i] * b[i] + c[i];
          y[i] = a[i] * c[i] + d[i];
          z[i] = b[i] * d[i] + a[i];
        }
    }
  else
    for (int i = 0; i < n; i++)
      {
        x[i] = a[i] * b[i] + c[i];
        y[i] = a[i] * c[i] + d[i];
        z[i] = b[i] * d[i] + a[i];
      }
#endif
}

void
run (void)
{
  step (buffer[0], buffer[1], buffer[2], buffer[3], buffer[4], buffer[5],
        buffer[6], opaque (500));
}
