/* Ordered sums side by side share a vector, and each keeps its order.  */
/* { dg-do run } */
/* { dg-options "-ffp-contract=off" } */
#include "test.h"

KEEP float interpolate (const float *x, const float *table, int n, unsigned step) {
  float a = 0, b = 0, c = 0, d = 0;
  for (int j = 0; j < n; j++) { /* { dg-optimized "versioned for vectors within a trip" "" { target { vect && gcc12+ && lp64 } } } */
    a += x[j] * table[j * step];
    b += x[j] * table[j * step + 1];
    c += x[j] * table[j * step + 2];
    d += x[j] * table[j * step + 3];
  }
  return a + 2 * b + 4 * c + 8 * d;
}

int main (void) {
  float x[20], table[120];
  for (int i = 0; i < 120; i++)
    x[i % 20] = table[i] = (i % 3 ? 1e-3f : 1e4f) * (i % 2 ? i : -i);
  for (unsigned step = 0; step < 6; step++)
    for (int n = 0; n <= 20; n++) {
      volatile float sum[4] = { 0 };
      for (int j = 0; j < n; j++)
        for (int k = 0; k < 4; k++)
          sum[k] = sum[k] + x[j] * table[j * step + k];
      CHECK (interpolate (x, table, n, step) == sum[0] + 2 * sum[1] + 4 * sum[2] + 8 * sum[3]);
    }
}
