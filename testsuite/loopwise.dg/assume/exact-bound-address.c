/* The promise makes an address constant.  */
/* { dg-do run } */
#include "test.h"

int table[20];

KEEP int *fill (int n) {
#pragma loopwise trip_count min(8) max(8)
  for (int i = 0; i < n; i++) table[i] = i; /* { dg-optimized "assumed" } */
  return &table[n];
}

int main (void) { CHECK (fill (8) == table + 8 && table[7] == 7); }
