/* An assumed multiple does not let vectors make a conversion unconditional.  */
/* { dg-do run { target { x86_64 && posix && gcc14- } } } */
/* { dg-additional-options "-lm" } */
/* { dg-final { scan-remarks "loopwise: assumed" } } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize("O2")

#include <loopwise.h>

#include <fenv.h>

__attribute__ ((noipa)) void
f (int *restrict out, const int *in, float gain, int n)
{
  LOOPWISE_ASSUME (n % 16 == 0);
  for (int i = 0; i < n; i++)
    out[i] = in[i] == 255 ? (int) gain : in[i] + 1;
}

int out[64], in[64];

int
main (void)
{
  /* No input is 255.  */
  feclearexcept (FE_INVALID);
  f (out, in, __builtin_nanf (""), 64);
  if (fetestexcept (FE_INVALID))
    __builtin_abort ();
}
