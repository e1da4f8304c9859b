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

int
main (void)
{
  int v[11] = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 };
  CHECK (unrolled (v, 0) == 0 && unrolled (v, 3) == 6);
  CHECK (probable (v, 0) == 0 && probable (v, 11) == 66);
  CHECK (average (v, 0) == 0 && average (v, 11) == 66);
}

/* { dg-additional-options "-fdump-tree-profile_estimate-details" } */
/* { dg-final { scan-dump "guessed loop iterations heuristics" "profile_estimate" } } */
