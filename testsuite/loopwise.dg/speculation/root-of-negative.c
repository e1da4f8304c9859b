/* No input asks for the square root, which would raise an exception.  */
/* { dg-do run { target { x86_64 && lp64 && hosted } } } */
/* { dg-options "-O3 -fno-math-errno" } */

#include "test.h"
#include <fenv.h>

KEEP void
roots (float *out, const float *in, unsigned first, unsigned n)
{
  for (unsigned i = 0; i < n; i++) /* { dg-missed "which can trap" "" { target gcc15- } } */
    out[first + i] = in[first + i] > 0 ? __builtin_sqrtf (in[first + i]) : 0;
}

/* This call raises nothing.  */
KEEP void
signs (float *out, const float *in, unsigned first, unsigned n)
{
  for (unsigned i = 0; i < n; i++) /* { dg-optimized "widened" } */
    out[first + i] = i & 4 ? __builtin_copysignf (2, in[first + i]) : in[first + i];
}

float out[64], in[64];

int
main (void)
{
  for (int i = 0; i < 64; i++)
    in[i] = -1;
  feclearexcept (FE_INVALID);
  roots (out, in, 0, 64);
  signs (out, in, 0, 64);
  CHECK (!fetestexcept (FE_INVALID) && out[4] == -2);
}
