/* Hints and unroll requests promise nothing.  */
/* { dg-do run } */
#include "test.h"

KEEP int
unrolled (const int *v, int n)
{
  int sum = 0;
#pragma loopwise trip_count max(50)
#pragma GCC unroll 8
  for (int k = 0; k < n; k++) /* { dg-optimized "assumed max.50.$" } */
    sum += v[k];
  return sum;
}

KEEP int
probable (const int *v, int n)
{
  int sum = 0;
#pragma PROB_ITERATE(8, 8)
  for (int k = 0; k < n; k++) /* { dg-optimized "assumed avg.8.$" } */
    sum += v[k];
  return sum;
}

KEEP int
average (const int *v, int n)
{
  int sum = 0;
#pragma loopwise trip_count avg(1234)
  for (int k = 0; k < n; k++)
    sum += v[k];
  return sum;
}

/* N may be 1000, although the loop runs at most 8 times.  */
KEEP int
searches (const int *v, int n)
{
  int k;
#pragma MUST_ITERATE(4, 8, 4)
  for (k = 0; k < n; k++)
    if (v[k] == 4)
      break;
  return n - k;
}

int
main (void)
{
  int v[11] = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 };
  CHECK (unrolled (v, 0) == 0 && unrolled (v, 3) == 6);
  CHECK (probable (v, 0) == 0 && probable (v, 11) == 66);
  CHECK (average (v, 0) == 0 && average (v, 11) == 66);
  CHECK (searches (v, 1000) == 997 && searches (v, 5) == 2);
}

/* { dg-additional-options "-fdump-tree-profile_estimate-details" } */
/* { dg-final { scan-dump "guessed loop iterations heuristics" "profile_estimate" } } */
