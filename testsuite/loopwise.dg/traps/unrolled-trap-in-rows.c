/* A conversion that unrolling makes invariant stays behind the test for its
   row.  */
/* { dg-do run { target { x86_64 && hosted } } } */
/* { dg-additional-options "-lm" } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize ("O2")

#include <fenv.h>
float gain[6] = { 1e30f, 1, 1 };
int out[64][64];
int on[64];
__attribute__ ((noipa)) void
f (int rows, int n)
{
  for (int r = 0; r < rows; r++)
    if (on[r])
      for (int i = 0; i < n; i++)
        {
          int v = out[r][i];
          for (int k = 0; k < 6; k++)
            v = v * (int) gain[k] >> 1;
          out[r][i] = v;
        }
}
int
main ()
{
  feclearexcept (FE_ALL_EXCEPT);
  f (64, 64);
  return !!fetestexcept (FE_INVALID);
}
