/* With all rows in one group the conversion is invariant in the loop around
   them.  It stays behind its test.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-additional-options "-lm" } */
/* { dg-final { scan-remarks "8 rows at once" { target gcc12 } } } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize("O2")

#include <fenv.h>
float y[64], x[64], h[64], w[8] = { 1e30f };
int on[8];
__attribute__ ((noipa)) void
f (float *restrict y, const float *restrict x, const float *restrict h,
   const int *on, int m, int taps, int k)
{
  for (int z = 0; z < m; z++, y += 8)
    if (on[z])
      for (int i = 0; i < 8; i++)
        {
          float s = 0;
          for (int t = 0; t < taps; t++)
            s += x[i + t] * h[t];
          y[i] = s * (int) w[i];
        }
}
int
main ()
{
  feclearexcept (FE_ALL_EXCEPT);
  f (y, x, h, on, 3, 20, 3);
  return fetestexcept (FE_INVALID) != 0;
}
