/* Lanes that a fold brings together do not both add and subtract.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-options "-O3 -lm" } */
/* { dg-final { scan-remarks "loopwise: folded" } } */

#include <fenv.h>
__attribute__ ((noipa)) void
f (double *restrict out, const double *a, const double *b, long n)
{
  for (long i = 0; i < n; i++)
    {
      out[2 * i] = a[2 * i] + b[2 * i];
      out[2 * (i % n) + 1] = a[2 * (i % n) + 1] - b[2 * (i % n) + 1];
    }
}
double a[64] = { __builtin_inf () }, out[64];
int
main (void)
{
  feclearexcept (FE_INVALID);
  f (out, a, a, 32);
  return fetestexcept (FE_INVALID) != 0;
}
