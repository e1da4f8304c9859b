/* One lane adds and the next subtracts.  Neither may raise what the other
   would.  */
/* { dg-do run { target { x86_64 && hosted } } } */
/* { dg-additional-options "-lm" } */
#include <fenv.h>
#include <math.h>
__attribute__ ((noipa)) void
f (double *d, const double *a, const double *b, int n, int step)
{
  for (int i = 0; i < n; i++, d += step, a += step, b += step)
    {
      d[0] = a[0] + b[0];
      d[1] = a[1] - b[1];
    }
}
__attribute__ ((noipa)) void
g (float *d, const float *a, const float *b, int n)
{
  for (int i = 0; i < n; i++)
    {
      d[2 * i] = a[2 * i] + b[2 * i];
      d[2 * i + 1] = a[2 * i + 1] - b[2 * i + 1];
    }
}
double A[400], B[400], D[400];
float a[400], b[400], d[400];
int
main ()
{
  A[0] = B[0] = a[0] = b[0] = INFINITY;
  feclearexcept (FE_ALL_EXCEPT);
  f (D, A, B, 100, 4);
  int r = !!fetestexcept (FE_INVALID);
  feclearexcept (FE_ALL_EXCEPT);
  g (d, a, b, 100);
  return r + 2 * !!fetestexcept (FE_INVALID);
}
