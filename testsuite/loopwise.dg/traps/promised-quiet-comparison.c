/* A promised multiple does not let vectors raise for a quiet NaN.  */
/* { dg-do run { target { x86_64 && posix && gcc14- } } } */
/* { dg-additional-options "-lm" } */
/* { dg-final { scan-remarks "loopwise: assumed" } } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize("O2")

#include <fenv.h>

__attribute__ ((noipa)) void
f (int *restrict out, const float *in, int n)
{
#pragma loopwise trip_count multiple(16)
  for (int i = 0; i < n; i++)
    out[i] = __builtin_isless (in[i], 1.0f);
}

float in[64], copy[64];
int out[64], flag[64];

int
main (void)
{
  for (int i = 0; i < 64; i++)
    in[i] = __builtin_nanf ("");
  feclearexcept (FE_INVALID);
  f (out, in, 64);
  if (fetestexcept (FE_INVALID))
    __builtin_abort ();
}
