/* A conversion that a period would make invariant is not made for an
   element that is never read.  The last loop has GCC fold the indices
   early.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks-not "unroll a period" { target gcc15- } } } */


#include <fenv.h>

float w[4] = { 1, 2, 3, 1e30f };
int total[8], a[64];

__attribute__ ((noipa)) void
f (int *p, int h, int n, int pitch)
{
  for (int y = 0; y < h; y++)
    for (int i = 0; i < n; i++)
      p[y * pitch + i] += (int) w[i & 3];
  for (int k = 0; k < 8; k++)
    total[k] += k;
}

int
main (void)
{
  feclearexcept (FE_ALL_EXCEPT);
  f (a, 4, 3, 8);
  return fetestexcept (FE_INVALID) != 0;
}
