/* In a stretch the conversion is invariant, and GCC would move it ahead of the
   test for the border.  */
/* { dg-do run { target { posix && vect } } } */
/* { dg-additional-options "-fno-guess-branch-probability" } */

#include <fenv.h>

__attribute__ ((noipa)) void
k (int *o, const int *a, int n, double first, double rest)
{
  for (int i = 0; i < n; i++)
    {
      double g = i < 8 ? first : rest;
      o[i] = a[i < n - 1 ? i + 1 : i] + (int) g / 3;
    }
}

int o[100], a[100];

int
main (void)
{
  feclearexcept (FE_ALL_EXCEPT);
  k (o, a, 8, 1, 1e300);
  return fetestexcept (FE_ALL_EXCEPT) != 0;
}
