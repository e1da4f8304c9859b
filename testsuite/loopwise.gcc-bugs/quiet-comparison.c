/* A quiet comparison is vectorised with an instruction that signals.

   Target:    x86_64-linux-gnu
   Flags:     -O3
   Expected:  exit status 0
   Actual:    abort; FE_INVALID is raised
   Cured by:  -fno-tree-vectorize
   Versions:  11-16  */

#include <fenv.h>

__attribute__ ((noipa)) void
f (int *out, const float *in, int n)
{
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
