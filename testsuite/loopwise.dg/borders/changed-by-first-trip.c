/* A value that only the first trip changes is not the same throughout a stretch
   that starts with that trip.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"

KEEP void shift (unsigned *restrict out, const unsigned *restrict in, long n, long edge, long by, long later) {
  for (long i = 0; i < n; i++) { /* { dg-optimized "split at the borders" "" { target { x86_64 && gcc12+ } } } */
    out[i] = i < edge ? in[i + by] + 1 : 0;
    by = later;
  }
}

int main (void) {
  static unsigned in[120], out[100];
  for (int i = 0; i < 120; i++)
    in[i] = i;
  for (int by = 0; by < 8; by++) {
    shift (out, in, 100, 90, by, 5);
    for (int i = 0; i < 100; i++)
      CHECK (out[i] == (i < 90 ? i + (i ? 5 : by) + 1 : 0));
  }
}
