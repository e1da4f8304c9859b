/* One sum of a row adds and the other subtracts.  Neither may raise what the
   other would.  */
/* { dg-do run { target { x86_64 && hosted && gcc14+ } } } */
/* { dg-additional-options "-lm" } */
#include <fenv.h>
__attribute__ ((noipa)) void
f (float *y, const float *x, const float *h, int n, int m)
{
  for (int i = 0; i < n; i++)
    {
      float a = 0, b = 0;
      for (int t = 0; t < m; t++)
        {
          a += x[2 * i + 2 * t] * h[t];
          b -= x[2 * i + 2 * t + 1] * h[t];
        }
      y[2 * i] = a;
      y[2 * i + 1] = b;
    }
}
float X[400], H[400], Y[400];
int
main ()
{
  X[0] = X[2] = __builtin_inff ();
  for (int i = 0; i < 400; i++)
    H[i] = 1;
  feclearexcept (FE_ALL_EXCEPT);
  f (Y, X, H, 64, 20);
  return !!fetestexcept (FE_INVALID);
}
