/* A matrix product that sums in memory runs several columns at once.  */
/* { dg-do run } */
#include "test.h"

KEEP void multiply (float *c, const float *a, const float *b, long n) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++) /* { dg-optimized "in registers and to run 8 rows at once" "" { target { vect && gcc12+ && lp64 } } } */
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}

int main (void) {
  static float a[400], b[400], c[400];
  for (int n = 0; n <= 20; n++) {
    for (int i = 0; i < 400; i++)
      a[i] = i % 7, b[i] = i % 5, c[i] = i;
    multiply (c, a, b, n);
    for (int i = 0; i < 400; i++) {
      int sum = i;
      for (int k = 0; k < n && i < n * n; k++)
        sum += (i / n * n + k) % 7 * ((k * n + i % n) % 5);
      CHECK (c[i] == sum);
    }
  }
}
