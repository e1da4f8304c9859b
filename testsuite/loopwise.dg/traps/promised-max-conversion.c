/* A conversion stays behind its test when its loop is unrolled to a
   promised limit.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-additional-options "-lm" } */
/* { dg-final { scan-remarks "loopwise: assumed" } } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize("O2")

#include <fenv.h>
__attribute__ ((noipa)) void
f (int *restrict y, float *restrict c, const float *w, const int *on, int n,
   int m, int k)
{
  for (int z = 0; z < m; z++)
    {
#pragma loopwise trip_count min(1) max(3)
      for (int i = 0; i < n; i++)
        {
          float v = c[z] = w[i];
          if (on[z])
            y[z] += (int) v * k;
        }
    }
}
int y[64], on[64];
float w[8] = { 1e30f }, c[64];
int
main (void)
{
  feclearexcept (FE_ALL_EXCEPT);
  f (y, c, w, on, 2, 20, 3);
  return fetestexcept (FE_INVALID) != 0;
}
