/* A conversion from floating point to an integer is taken not to trap, though
   -ftrapping-math is on.  So if-conversion makes it unconditional.

   Target:    x86_64-linux-gnu
   Flags:     -O3
   Expected:  exit status 0
   Actual:    abort; FE_INVALID is raised
   Cured by:  -fno-tree-loop-if-convert
   Versions:  11-15  */

#include <fenv.h>

__attribute__ ((noipa)) void
f (int *out, const int *in, float gain, int n)
{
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
