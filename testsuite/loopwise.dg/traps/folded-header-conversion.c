/* A fold leaves G as it was in every trip.  Its conversion stays behind its
   test.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-additional-options "-lm" } */
/* { dg-final { scan-remarks "loopwise: folded" } } */

#include <fenv.h>
int total[8];
__attribute__ ((noipa)) void
f (int *restrict out, const float *restrict x, const int *restrict flag,
   float g, int n, int k)
{
  for (int i = 0; i < n; i++)
    {
      if (flag[i])
        out[i] = (int) g * k;
      if (i / n)
        g = x[i];
    }
}
int out[64], flag[64];
float x[64];
int
main ()
{
  feclearexcept (FE_ALL_EXCEPT);
  f (out, x, flag, 1e30f, 64, 3);
  return fetestexcept (FE_INVALID) != 0;
}
