/* Each sign of a likely count, and every other count as before.  */
/* { dg-do run } */
#include "test.h"

KEEP void frames (unsigned *x, const unsigned *gain, int n, int channels) {
  for (int i = 0; i < n; i++)
    for (int c = 0; c < channels; c++) /* { dg-optimized "versioned to unroll it, when 'channels' is 2" } */
      x[i * channels + c] *= gain[c];
}

KEEP void pixels (unsigned char *x, const unsigned char *bias, long n, long depth) {
  for (long i = 0; i < n; i++)
    for (long c = 0; c < depth; c++) /* { dg-optimized "when 'depth' is 3 or 4" } */
      *x++ += bias[c];
}

KEEP void hinted (unsigned *y, const unsigned *x, int n, int taps) {
  for (int i = 0; i < n; i++) {
    unsigned sum = 0;
#pragma loopwise trip_count avg(5)
    for (int t = 0; t < taps; t++) /* { dg-optimized "when 'taps' is 5" } */
      sum += x[i + t];
    y[i] = sum;
  }
}

KEEP int tested (unsigned *y, const unsigned *x, int n, int taps, int strict) {
  if (strict && taps != 6)
    return 0;
  for (int i = 0; i < n; i++) {
    unsigned sum = 0;
    for (int t = 0; t < taps; t++) /* { dg-optimized "when 'taps' is 6" } */
      sum += x[i + t];
    y[i] = sum;
  }
  if (taps == 6)
    y[n] = 0;
  return 1;
}

KEEP void rows (unsigned *x, int h, int w) {
  for (int y = 0; y < h; y++)
    for (int c = 0; c < w; c++) /* { dg-bogus "to unroll it" } */
      x[y * w + c] += 3;
}

int main (void) {
  static const unsigned gain[] = { 2, 3, 4, 5, 6, 7, 8 };
  static const unsigned char bias[] = { 2, 3, 4, 5, 6, 7, 8 };
  for (int k = 0; k <= 7; k++)
    for (int n = 0; n < 20; n++) {
      unsigned x[140], y[21], z[21];
      unsigned char p[140];
      for (int i = 0; i < 140; i++)
        p[i] = x[i] = i;
      hinted (y, x, n, k);
      CHECK (tested (z, x, n, k, 0));
      for (int i = 0; i < n; i++)
        CHECK (y[i] == k * i + k * (k - 1) / 2 && z[i] == y[i]);
      frames (x, gain, n, k);
      pixels (p, bias, n, k);
      for (int i = 0; i < 140; i++) {
        CHECK (x[i] == (i < n * k ? i * gain[i % k] : i));
        CHECK (p[i] == (i < n * k ? i + bias[i % k] : i));
      }
    }
}
