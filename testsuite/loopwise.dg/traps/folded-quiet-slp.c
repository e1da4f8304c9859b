/* Nothing is folded where vectors would raise for a quiet NaN.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-additional-options "-lm" } */
/* { dg-final { scan-remarks "not folded: without .* GCC might miscompile a loop" } } */

#include <fenv.h>
__attribute__ ((noipa)) void
f (int *restrict out, const float *in, long n)
{
  for (long i = 0; i < n; i++)
    {
      long j = i % n;
      out[4 * i] = __builtin_isless (in[4 * i], 1.0f);
      out[4 * j + 1] = __builtin_isless (in[4 * j + 1], 1.0f);
      out[4 * i + 2] = __builtin_isless (in[4 * i + 2], 1.0f);
      out[4 * j + 3] = __builtin_isless (in[4 * j + 3], 1.0f);
    }
}
float in[64] = { __builtin_nanf ("") };
int out[64];
int
main (void)
{
  feclearexcept (FE_INVALID);
  f (out, in, 16);
  return fetestexcept (FE_INVALID) != 0;
}
