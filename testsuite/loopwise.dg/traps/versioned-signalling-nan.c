/* Under -fsignaling-nans a test for equality raises an exception too.  The
   motion that follows a fast nest leaves it behind its test, in another loop
   and in the fast one.  GCC's own motions are off, as they would move it.  */
/* { dg-do run { target { gcc12+ && x86_64 && hosted } } } */
/* { dg-additional-options "-fsignaling-nans -fno-tree-loop-im -fno-unswitch-loops" } */

#include "test.h"
#include <fenv.h>

KEEP void
beside (int *to, const int *from, const int *on, int n, float gain, int a,
        int b)
{
  for (int i = 0; i < n; i++)
    if (on[i])
      to[i] = (gain == 1 ? a : b) * n;
#pragma loopwise trip_count avg(1000)
  for (int i = 0; i < n; i++) /* { dg-optimized "versioned" } */
    to[i] += from[i];
}

KEEP void
note (int row)
{
}

KEEP void
within (int *to, const int *from, const int *on, int n, float gain, int a,
        int b)
{
  for (int y = 0; y < n; y++)
    {
      note (y);
      if (!on[y])
        continue;
#pragma loopwise trip_count avg(1000)
      for (int i = 0; i < n; i++) /* { dg-optimized "versioned" } */
        to[i] += from[i] + (gain == 1 ? a : b) * n;
    }
}

/* Vectors would compare every element.  */
KEEP void
refused (int *to, const float *from, const int *on, int n)
{
#pragma loopwise trip_count avg(1000)
  for (int i = 0; i < n; i++) /* { dg-missed "which can trap" } */
    {
      float sample = from[i];
      int sum = to[i];
      if (on[i])
        sum = sample == 1 ? sum * 3 : sum >> 2;
      to[i] = sum;
    }
}

int to[64], from[64] = { 5 }, on[64];

int
main (void)
{
  feclearexcept (FE_ALL_EXCEPT);
  beside (to, from, on, 64, __builtin_nansf (""), 1, 2);
  CHECK (!fetestexcept (FE_INVALID));
  within (to, from, on, 64, __builtin_nansf (""), 1, 2);
  CHECK (!fetestexcept (FE_INVALID) && to[0] == 5);
}
