/* A min removes the test ahead of the loop, counted or not.  */
/* { dg-do run } */
/* { dg-options "-fno-tree-vectorize" } */
#include "test.h"

struct node
{
  struct node *next;
  int value;
};

KEEP int
strided (const int *v, int lo, int hi, int step)
{
  int sum = 0;
#pragma clang loop min_iteration_count(4)
  for (int k = lo; k < hi; k += step) /* { dg-optimized "assumed min.1." } */
    sum += v[k];
  return sum;
}

KEEP int
from_anywhere (const int *v, unsigned lo, unsigned hi)
{
  int sum = 0;
#pragma loopwise trip_count min(1)
  for (unsigned k = lo; k < hi; k++) /* { dg-optimized "assumed min.1." } */
    sum += v[k];
  return sum;
}

KEEP int
linked (const struct node *p)
{
  int sum = 0;
#pragma loopwise trip_count min(1)
  for (; p; p = p->next) /* { dg-bogus "not assumed" } */
    sum += p->value;
  return sum;
}

KEEP int
either (const int *a, const int *b)
{
  int n = 0;
#pragma loopwise trip_count min(1)
  while (a[n] || b[n])
    n++;
  return n;
}

int
main (void)
{
  static const int v[] = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 }, zeros[3];
  struct node last = { 0, 5 }, first = { &last, 2 };
  return (strided (v, 2, 12, 3) != 26) | (from_anywhere (v, 3, 4) != 3)
         | (linked (&first) != 7) | (either (zeros, (int[]){ 1, 1, 0 }) != 2);
}

/* One branch for each loop, and a second for `||'.  */
/* { dg-final { scan-dump-times "if \\(" 5 "optimized" } } */
