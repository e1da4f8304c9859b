/* A conversion that unrolling makes invariant stays behind a call that exits.
 */
/* { dg-do run { target { x86_64 && hosted } } } */
/* { dg-additional-options "-lm" } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize ("O2")

#include <fenv.h>
#include <stdlib.h>
float gain[6] = { 1e30f, 1, 1 };
int out[64];
__attribute__ ((noipa)) void
stop (void)
{
  exit (!!fetestexcept (FE_INVALID));
}
__attribute__ ((noipa)) void
h (int n, float a, float b)
{
  float g[6] = { a, b, a, b, a, b };
  for (int i = 0; i < n; i++)
    {
      stop ();
      int v = out[i];
      for (int k = 0; k < 6; k++)
        v = v * (int) g[k] >> 1;
      out[i] = v;
    }
}
int
main ()
{
  feclearexcept (FE_ALL_EXCEPT);
  h (64, 1e30f, 1);
}
