/* If-conversion evaluates every branch, though -ftrapping-math is on and an
   ordered comparison raises an exception on a NaN.

   Target:    x86_64-linux-gnu
   Flags:     -O3
   Expected:  exit status 0
   Actual:    abort; FE_INVALID is raised
   Cured by:  -fno-tree-vectorize
   Versions:  11-16  */

#include <fenv.h>

__attribute__ ((noipa)) void
f (int *restrict out, float *restrict copy, const float *in, const int *flag,
   int n)
{
  for (int i = 0; i < n; i++)
    {
      float v = copy[i] = in[i];
      int r = 3;
      if (flag[i])
        if (v < 1.0f)
          r = 7;
      out[i] = r;
    }
}

float in[64], copy[64];
int out[64], flag[64];

int
main (void)
{
  for (int i = 0; i < 64; i++)
    in[i] = __builtin_nanf ("");
  feclearexcept (FE_INVALID);
  f (out, copy, in, flag, 64);
  if (fetestexcept (FE_INVALID))
    __builtin_abort ();
}
