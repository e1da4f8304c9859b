/* The half vector that an exact count leads to has a clean upper half.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-additional-options "-lm" } */
/* { dg-final { scan-remarks "loopwise: assumed" } } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize("O2")

#include <fenv.h>
typedef float four __attribute__ ((vector_size (16)));
__attribute__ ((noipa)) void
f (float *restrict out, const float *in, float k, int n)
{
#pragma loopwise trip_count min(2) max(2)
  for (int i = 0; i < n; i++)
    out[i] += k * in[i];
}
float in[64], out[64];
volatile four limits = { 2, __builtin_inff (), __builtin_inff () };
__attribute__ ((noipa)) void
g (four v)
{
  f (out, in, v[0], 2);
}
int
main (void)
{
  feclearexcept (FE_INVALID);
  g (limits);
  return fetestexcept (FE_INVALID) != 0;
}
