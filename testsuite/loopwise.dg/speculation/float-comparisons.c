/* Vectors would compare NaNs that the program does not, or less quietly.  */
/* { dg-do run { target posix } } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off -lm" } */

#include <fenv.h>
#include <math.h>

__attribute__ ((noipa)) void
quiet (int *out, const float *x, unsigned o, unsigned n)
{
  for (unsigned i = 0; i < n; i++) /* { dg-missed "not versioned: this GCC might compute" } */
    out[i + o] = isless (x[i + o], 1.0f);
}

__attribute__ ((noipa)) void
behind (int *restrict out, float *restrict y, const float *x, const int *flag,
        unsigned o, unsigned n)
{
  for (unsigned i = 0; i < n; i++) /* { dg-missed "not versioned: this GCC might compute" } */
    {
      float v = y[i + o] = x[i + o];
      int r = 3;
      if (flag[i + o])
        if (v < 1.0f)
          r = 7;
      out[i + o] = r;
    }
}

float x[64], y[64];
int out[64], flag[64];

int
main (void)
{
  for (int i = 0; i < 64; i++)
    x[i] = NAN;
  feclearexcept (FE_ALL_EXCEPT);
  quiet (out, x, 0, 64);
  int first = fetestexcept (FE_INVALID) != 0;
  feclearexcept (FE_ALL_EXCEPT);
  behind (out, y, x, flag, 0, 64);
  return first + 2 * (fetestexcept (FE_INVALID) != 0);
}
