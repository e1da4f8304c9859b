/* In a function with a promise, a store does not overtake an earlier row's load
   of another type.  Nor do the vectors of an outer loop outgrow its safelen.  */
/* { dg-do run { target hosted } } */
/* { dg-options "-O3 -fopenmp-simd -fplugin-arg-loopwise-disable=flatten,alias,plain,split" } */
/* { dg-final { scan-remarks-times "loopwise: assumed" 2 } } */
#include <stdlib.h>
#include <string.h>
#include "test.h"

KEEP void work (void) { __asm__ volatile (""); }
#define CHANGE(n) _Pragma ("loopwise trip_count min(2)") for (int i = 0; i < n; i++) work ()

int seen[32][32];

/* Each int is read one column before a float replaces it.  */
KEEP void retype (float (*to)[32], const int (*from)[32], int n) {
  int copy[32][32];
  CHANGE (n);
  for (long x = 0; x < n; x++)
    for (long y = 0; y < n; y++) {
      to[y][x] = 1;
      copy[y][x] = from[y][x];
    }
  memcpy (seen, copy, sizeof seen);
}

KEEP void pairs (int *restrict out, int n) {
  CHANGE (n);
#pragma omp simd safelen(2)
  for (long y = 0; y < 32; y++)
    for (long x = 0; x < n; x++)
      out[y + 3 * x] = y;
}

int main (void) {
  int *block = malloc (34 * 32 * sizeof (int));
  for (int i = 0; i < 34 * 32; i++)
    block[i] = i;
  retype ((float (*)[32]) (block + 31), (const int (*)[32]) block, 16);
  for (int x = 0; x < 16; x++)
    for (int y = 0; y < 16; y++)
      CHECK (seen[y][x] == y * 32 + x);

  memset (block, 0, 34 * 32 * sizeof (int));
  pairs (block, 8);
  for (int i = 0; i < 32; i++)
    CHECK (block[i] == i);
  free (block);
}
