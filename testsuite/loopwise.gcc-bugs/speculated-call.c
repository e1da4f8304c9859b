/* If-conversion makes a call to any 'const' built-in unconditional, though
   -ftrapping-math is on and the function can raise an exception.

   Target:    x86_64-linux-gnu
   Flags:     -O3 -fno-math-errno
   Expected:  exit status 0
   Actual:    abort; FE_INVALID is raised
   Cured by:  -fno-tree-loop-if-convert
   Versions:  11-15  */

#include <fenv.h>

__attribute__ ((noipa)) void
f (float *out, const float *in, int n)
{
  for (int i = 0; i < n; i++)
    out[i] = in[i] > 0 ? __builtin_sqrtf (in[i]) : 0;
}

float out[64], in[64];

int
main (void)
{
  for (int i = 0; i < 64; i++)
    in[i] = -1;
  feclearexcept (FE_INVALID);
  f (out, in, 64);
  if (fetestexcept (FE_INVALID))
    __builtin_abort ();
}
