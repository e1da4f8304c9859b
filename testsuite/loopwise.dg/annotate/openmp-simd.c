/* A promise on "omp simd" is checked like any other.  */
/* { dg-do run } */
/* { dg-options "-fopenmp-simd -fplugin-arg-loopwise-check=warn" } */
#include "test.h"

KEEP int
sum (const int *a, int n)
{
  int total = 0;
#pragma loopwise trip_count min(8) multiple(8)
#pragma omp simd reduction(+ : total)
  for (int i = 0; i < n; i++)
    total += a[i];
  return total;
}

int
main (void)
{
  int a[16];
  for (int i = 0; i < 16; i++)
    a[i] = i;
  CHECK (sum (a, 8) == 28 && sum (a, 16) == 120);
#ifndef ASSUMED
  CHECK (sum (a, 12) == 66);
#endif
}

/* { dg-output "^\[^\n\]*loop ran 12 times, but multiple.8. was promised" } */
