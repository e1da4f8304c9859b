/* A fold does not let the vectoriser make a conversion unconditional.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-options "-O3 -lm" } */
/* { dg-final { scan-remarks "loopwise: folded" } } */

#include <fenv.h>
__attribute__ ((noipa)) void
f (int *restrict out, float *restrict copy, const float *restrict x,
   const int *restrict flag, int n)
{
  for (int i = 0; i < n; i++)
    {
      float v = x[i % n];
      copy[i] = v;
      out[i] = flag[i] ? (int) v : 0;
    }
}
int out[64], flag[64];
float x[64], copy[64];
int
main ()
{
  for (int i = 0; i < 64; i++)
    x[i] = 1e30f;
  feclearexcept (FE_ALL_EXCEPT);
  f (out, copy, x, flag, 64);
  return fetestexcept (FE_INVALID) != 0;
}
