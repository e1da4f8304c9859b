/* Where one lane adds and the next subtracts, both do both.

   Target:    x86_64-linux-gnu
   Flags:     -O3
   Expected:  exit status 0
   Actual:    abort; FE_INVALID is raised
   Cured by:  -fno-tree-vectorize
   Versions:  11-16  */

#include <fenv.h>

__attribute__ ((noipa)) void
f (double *restrict out, const double *a, const double *b)
{
  out[0] = a[0] + b[0];
  out[1] = a[1] - b[1];
}

double a[2] = { __builtin_inf () }, out[2];

int
main (void)
{
  feclearexcept (FE_INVALID);
  f (out, a, a);
  if (fetestexcept (FE_INVALID))
    __builtin_abort ();
}
