/* Two floats are half a register, and the caller has left infinities in the
   other.  */
/* { dg-do run { target { x86_64 && hosted } } } */
/* { dg-additional-options "-lm" } */
#include <fenv.h>
#include <math.h>
typedef float v4 __attribute__ ((vector_size (16)));
__attribute__ ((noipa)) void
f (float *d, const float *s, int n, int step, float k)
{
  for (int i = 0; i < n; i++, d += step, s += step)
    {
      d[0] += k * s[0];
      d[1] += k * s[1];
    }
}
float D[400], S[400];
volatile v4 limits = { 2, INFINITY, INFINITY, INFINITY };
__attribute__ ((noipa)) void
g (v4 v)
{
  f (D, S, 100, 4, v[0]);
}
int
main ()
{
  feclearexcept (FE_ALL_EXCEPT);
  g (limits);
  return !!fetestexcept (FE_INVALID);
}
