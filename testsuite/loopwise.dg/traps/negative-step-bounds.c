/* The range of a downward access is exact at both ends, at every overlap.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"

KEEP void
flip (int *d, const int *top, int n)
{
  for (int k = 0; k < n; k++) /* { dg-optimized "versioned for vectors" "" { target { vect && gcc12+ } } } */
    d[k] = top[-k] + 1;
}

int
main (void)
{
  for (int off = 0; off <= 48; off++)
    {
      int a[64];
      volatile int r[64];
      for (int i = 0; i < 64; i++)
        r[i] = a[i] = i * 10;
      flip (a + off, a + 39, 16);
      for (int k = 0; k < 16; k++)
        r[off + k] = r[39 - k] + 1;
      for (int i = 0; i < 64; i++)
        CHECK (a[i] == r[i]);
    }
  return 0;
}
