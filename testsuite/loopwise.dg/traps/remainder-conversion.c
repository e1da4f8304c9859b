/* A conversion stays behind its test when a remainder is found to run once.  */
/* { dg-do run { target { gcc13- && x86_64 && posix } } } */
/* { dg-additional-options "-lm" } */
/* { dg-final { scan-remarks "bound of a remainder" } } */

/* At other levels, and from version 14 on, GCC goes wrong by itself.  */
#pragma GCC optimize("O2")

#include <fenv.h>
int key[8];
__attribute__ ((noipa)) void
f (int *restrict y, float *restrict c, const float *w, const int *on, int n,
   int m, int k)
{
  int j = 0;
  for (; j + 2 <= n; j += 2)
    y[j] = key[j] + key[j + 1];
  if (j < n)
    for (int z = 0; z < m; z++)
      for (int i = j; i < n; i++)
        {
          float v = c[z] = w[i];
          if (on[z])
            y[z] += (int) v * k;
        }
}
int y[64], on[64];
float w[8] = { [4] = 1e30f }, c[64];
int
main (void)
{
  feclearexcept (FE_ALL_EXCEPT);
  f (y, c, w, on, 5, 20, 3);
  return fetestexcept (FE_INVALID) != 0;
}
