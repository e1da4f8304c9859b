/* The way to an inner loop's only exit is taken in every trip of the outer
   loop, so a load there may leave both.  A conditional conversion of it stays.
   GCC's own motions are off, as they would move it.  */
/* { dg-do run { target { gcc12+ && x86_64 && hosted } } } */
/* { dg-additional-options "-fno-tree-loop-im -fno-tree-pre -fno-code-hoisting -lm" } */
/* { dg-final { scan-remarks "optimized: loopwise: versioned" } } */

#include "test.h"
#include <fenv.h>

#define LIKELY(test) __builtin_expect_with_probability (test, 1, 0.9)

int to[64], from[64] = { 5 }, on[64], key[256];
long out[64];

KEEP void
f (int *to, const int *from, long *out, const float *gain, int n)
{
#pragma loopwise trip_count avg(1000)
  for (int i = 0; i < n; i++)
    to[i] += from[i];
  for (int i = 0; i < n; i++)
    {
      long sum = 0;
      for (int j = i;; j++)
        {
          if (LIKELY (key[j] == 0))
            {
              float g = *gain;
              if (LIKELY (on[j]))
                sum += (int) g * n;
              if (!LIKELY (g == key[j + 1]))
                break;
            }
          sum = sum * 3 + j;
        }
      out[i] = sum;
    }
}

int
main (void)
{
  float gain = 1e30f;
  feclearexcept (FE_ALL_EXCEPT);
  f (to, from, out, &gain, 64);
  CHECK (!fetestexcept (FE_INVALID) && to[0] == 5);
}
