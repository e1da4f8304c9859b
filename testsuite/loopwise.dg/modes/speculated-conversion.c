/* In a mode the conversion is invariant, and GCC would move it ahead of the
   test for that mode.  */
/* { dg-do run { target { posix && vect } } } */

#include <fenv.h>

__attribute__ ((noipa)) void
k (int *o, const int *a, int w, int h, const int *m, double p, double q)
{
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      {
        double g = m[y] ? p : q;
        o[y * 256 + x] = a[x] + (int) g / 3;
      }
}

int o[1000], a[100], m[4];

int
main (void)
{
  feclearexcept (FE_ALL_EXCEPT);
  k (o, a, 64, 2, m, 1e300, 1);
  return fetestexcept (FE_ALL_EXCEPT) != 0;
}
