/* Hints promise nothing, and a count that ends in a break says little of
   the bound.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"

KEEP int
a (const int *v, int n)
{
  int s = 0;
#pragma GCC unroll 8
  for (int k = 0; k < n; k++) /* { dg-optimized "split into a multiple of 8 trips and a remainder" } */
    s += v[k];
  return s;
}

KEEP int
b (const int *v, int n)
{
  int s = 0;
#pragma PROB_ITERATE(8, 8)
  for (int k = 0; k < n; k++) /* { dg-optimized "assumed avg.8.$" } */
    {
#pragma HLS loop_tripcount min = 8 max = 8
      s += v[k];
    }
  return s;
}

KEEP int
c (const int *v, int n)
{
  int k;
#pragma MUST_ITERATE(4, 8, 4)
  for (k = 0; k < n; k++) /* { dg-missed "not assumed: the branch at line 36 is a second way out" } */
    if (v[k] == 4)
      break;
  return n - k;
}

int
main (void)
{
  int v[11] = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 };
  CHECK (a (v, 0) == 0 && a (v, 3) == 6 && b (v, 0) == 0 && b (v, 11) == 66);
  CHECK (c (v, 1000) == 997 && c (v, 5) == 2);
  return 0;
}
