/* The promise makes the bound a constant in a division that could throw.  */
/* { dg-do run { target hosted } } */
/* { dg-options "-fnon-call-exceptions" } */
#include "test.h"

KEEP int divide (int n, int x) {
  int r = 0;
#pragma loopwise trip_count min(8) max(8)
  for (int i = 0; i < n; i++) r += i; /* { dg-optimized "assumed" } */
  try { r += x / n; } catch (...) { return -1; }
  return r;
}

int main () { CHECK (divide (8, 16) == 30); }
