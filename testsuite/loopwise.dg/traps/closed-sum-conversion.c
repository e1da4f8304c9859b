/* A conversion that a closed sum makes invariant stays behind its test.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-additional-options "-lm" } */
/* { dg-final { scan-remarks "folded the sum" } } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize("O2")

#include <fenv.h>
__attribute__ ((noipa)) void
f (int *restrict y, const int *on, const float *w, float *restrict c,
   unsigned k, int m, int q)
{
  for (int z = 0; z < m; z++)
    {
      unsigned s = 0, i = 0;
      do
        s += i * i;
      while (++i != k);
      float v = c[z] = w[s];
      if (on[z])
        y[z] = (int) v * q;
    }
}
int y[64], on[64];
float w[8] = { [5] = 1e30f }, c[64];
int
main (void)
{
  feclearexcept (FE_ALL_EXCEPT);
  f (y, on, w, c, 3, 20, 3);
  return fetestexcept (FE_INVALID) != 0;
}
