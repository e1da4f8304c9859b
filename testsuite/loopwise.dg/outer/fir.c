/* Eight outputs at once, at every count and every overlap, bit for bit.  */
/* { dg-do run } */
/* { dg-options "-ffp-contract=off" } */
#include "test.h"

KEEP void filter (float *y, const float *x, const float *h, int n, int taps) {
  for (int i = 0; i < n; i++) {
    float sum = 0;
    for (int t = 0; t < taps; t++) /* { dg-optimized "versioned to run 8 rows at once, when 'y.i.' is clear of 'x" "" { target { vect && gcc12+ && lp64 } } } */
      sum += x[i + t] * h[t];
    y[i] = sum;
  }
}

KEEP void expected (volatile float *y, volatile float *x, volatile float *h, int n, int taps) {
  for (int i = 0; i < n; i++) {
    volatile float sum = 0;
    for (int t = 0; t < taps; t++)
      sum = sum + x[i + t] * h[t];
    y[i] = sum;
  }
}

int main (void) {
  for (int at = 0; at < 70; at++)
    for (int n = 0; n < 19; n++)
      for (int taps = 0; taps < 6; taps += 2) {
        float a[90], b[90];
        for (int i = 0; i < 90; i++)
          a[i] = b[i] = (i % 3 ? 1e-4f : 0.01f) * (i % 2 ? i : -i);
        filter (a + at, a + 20, a + 44, n, taps);
        expected (b + at, b + 20, b + 44, n, taps);
        CHECK (!__builtin_memcmp (a, b, sizeof a));
      }
}
