/* Complex multiply-accumulate over packed pairs, which -O2 leaves scalar.  */
#include "kernel.h"

KERNEL void
accumulate (float *sum, const float *a, const float *b, int n)
{
#ifdef BY_HAND
  if (n > 0 && DISJOINT (sum, 4L * n, a, 4L * n)
      && DISJOINT (sum, 4L * n, b, 4L * n))
    {
#pragma GCC ivdep
      for (long k = 0; k < n / 2; k++)
        {
          sum[2 * k] += a[2 * k] * b[2 * k] - a[2 * k + 1] * b[2 * k + 1];
          sum[2 * k + 1] += a[2 * k] * b[2 * k + 1] + a[2 * k + 1] * b[2 * k];
        }
      return;
    }
#endif
  for (int k = 0; k < n - 1; k += 2)
    {
      sum[k] += a[k] * b[k] - a[k + 1] * b[k + 1];
      sum[k + 1] += a[k] * b[k + 1] + a[k + 1] * b[k];
    }
}

void
run (void)
{
  accumulate (buffer[0], buffer[1], buffer[2], opaque (510));
}
