/* The conversion of a trip that never runs is not hoisted.  */
/* { dg-do run { target { x86_64 && hosted } } } */
/* { dg-additional-options "-lm" } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize ("O2")

#include <fenv.h>
float gain[6] = { 1, 1, 1e30f };
int out[640];
__attribute__ ((noipa)) void
f (int n, const unsigned char *m)
{
  for (int i = 0; i < n; i++)
    {
      int v = out[i];
      for (int k = 0; k < m[i]; k++)
        v = v * (int) gain[k] >> 1;
      out[i] = v;
    }
}
unsigned char M[640];
int
main ()
{
  __builtin_memset (M, 2, 640);
  feclearexcept (FE_ALL_EXCEPT);
  f (640, M);
  return !!fetestexcept (FE_INVALID);
}
