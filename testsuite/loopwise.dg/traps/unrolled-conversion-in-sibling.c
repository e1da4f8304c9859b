/* A conversion in another loop, of what the short loop computes, stays behind
   its test.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks "flattened by unrolling all 6" } } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize("O2")

#include <fenv.h>
__attribute__ ((noipa)) void
f (int *restrict out, const float *restrict c, const int *on, int n, int m)
{
  for (int i = 0; i < n; i++)
    {
      float t = 0;
      for (int k = 0; k < 6; k++)
        t = t * c[k] + c[k + 6];
      if (on[i])
        for (int j = 0; j < m; j++)
          out[i * m + j] += (int) t * m;
    }
}
int
main ()
{
  float c[12] = { 1, 1, 1, 1, 1, 1, 1e20f };
  int on[4] = { 0 }, out[16] = { 0 };
  feclearexcept (FE_ALL_EXCEPT);
  f (out, c, on, 4, 4);
  return !!fetestexcept (FE_INVALID);
}
