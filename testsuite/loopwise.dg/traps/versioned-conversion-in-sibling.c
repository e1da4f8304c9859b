/* The invariant motion that follows a fast nest leaves a conversion and a
   comparison in other loops behind their tests.  GCC's own motions are off,
   as they would move both.  */
/* { dg-do run { target { gcc12+ && x86_64 && hosted } } } */
/* { dg-additional-options "-fno-tree-loop-im -fno-tree-pre -fno-unswitch-loops -lm" } */
/* { dg-final { scan-remarks-times "optimized: loopwise: versioned" 3 } } */

#include "test.h"
#include <fenv.h>

KEEP void
converts (int *to, const int *from, const int *on, int n, float gain)
{
  for (int i = 0; i < n; i++)
    if (on[i])
      to[i] = (int) gain * n;
#pragma loopwise trip_count avg(1000)
  for (int i = 0; i < n; i++)
    to[i] += from[i];
}

KEEP void
compares (int *to, const int *from, const int *on, int n, float gain, int a,
          int b)
{
  for (int i = 0; i < n; i++)
    if (on[i])
      to[i] = (gain < 1 ? a : b) * n;
#pragma loopwise trip_count avg(1000)
  for (int i = 0; i < n; i++)
    to[i] += from[i];
}

KEEP void
note (int row)
{
}

/* Here it is in the fast loop itself, and the test in a loop around that.  */
KEEP void
converts_rows (int *to, const int *from, const int *on, int n, float gain)
{
  for (int y = 0; y < n; y++)
    {
      note (y);
      if (!on[y])
        continue;
#pragma loopwise trip_count avg(1000)
      for (int i = 0; i < n; i++)
        to[i] += from[i] + (int) gain / 3;
    }
}

int to[64], from[64] = { 5 }, on[64];

int
main (void)
{
  feclearexcept (FE_ALL_EXCEPT);
  converts (to, from, on, 64, 1e30f);
  CHECK (!fetestexcept (FE_INVALID));
  compares (to, from, on, 64, __builtin_nanf (""), 1, 2);
  CHECK (!fetestexcept (FE_INVALID));
  converts_rows (to, from, on, 64, 1e30f);
  CHECK (!fetestexcept (FE_INVALID));
  CHECK (to[0] == 10);

  on[0] = 1;
  converts_rows (to, from, on, 64, 7.5f);
  CHECK (to[0] == 17 && to[63] == 2);
}
