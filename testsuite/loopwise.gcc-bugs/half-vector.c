/* Two floats are multiplied with whatever else their register holds.

   Target:    x86_64-linux-gnu
   Flags:     -O3
   Expected:  exit status 0
   Actual:    abort; FE_INVALID is raised
   Cured by:  -fno-tree-vectorize
   Versions:  11-13  */

#include <fenv.h>

typedef float four __attribute__ ((vector_size (16)));

__attribute__ ((noipa)) void
f (float *restrict out, const float *in, float k)
{
  out[0] += k * in[0];
  out[1] += k * in[1];
}

float in[2], out[2];
volatile four limits = { 2, __builtin_inff (), __builtin_inff () };

__attribute__ ((noipa)) void
g (four v)
{
  f (out, in, v[0]);
}

int
main (void)
{
  feclearexcept (FE_INVALID);
  g (limits);
  if (fetestexcept (FE_INVALID))
    __builtin_abort ();
}
