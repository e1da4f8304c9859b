/* A conversion that a fold makes invariant in a later loop stays behind its
   test.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-additional-options "-lm" } */
/* { dg-final { scan-remarks "loopwise: folded" } } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize("O2")

#include <fenv.h>
int key[8];
__attribute__ ((noipa)) void
f (int *restrict out, float *restrict c, const float *x, const int *flag,
   unsigned n, int m, int k)
{
  unsigned j;
  for (j = 0; j < n; j++)
    if (key[j])
      break;
  int over = j > n;
  for (int i = 0; i < m; i++)
    {
      float g = c[i] = x[i * over];
      if (flag[i])
        out[i] = (int) g * k;
    }
}
int out[64], flag[65];
float x[64] = { 1e30f }, c[64];
int
main (void)
{
  feclearexcept (FE_ALL_EXCEPT);
  f (out, c, x, flag, 8, 64, 3);
  return fetestexcept (FE_INVALID) != 0;
}
