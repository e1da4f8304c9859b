/* A count that only an array limits keeps its tests.  */
/* { dg-do run } */
#include "test.h"

int histogram[4][8];

KEEP void count (const unsigned char *pixel, int n, const int *colours) {
  for (int i = 0; i < n; i++, pixel += 4)
    for (int c = 0; c < *colours; c++) /* { dg-bogus "unrolling all" } */
      histogram[c][pixel[c] & 7]++;
}

int weights[4] = { 1, 10, 100, 1000 };

KEEP int weigh (const unsigned char *pixel, int colours) {
  int sum = 0;
  for (int c = 0; c < colours; c++) /* { dg-optimized "flattened by unrolling up to 4 trips" } */
    sum += weights[c] / pixel[c];
  return sum;
}

int main (void) {
  static const unsigned char pixels[] = { 1, 2, 4, 5, 1, 2, 4, 5 };
  static const int sums[] = { 0, 1, 6, 31, 231 };
  for (int colours = 0; colours <= 4; colours++) {
    CHECK (weigh (pixels, colours) == sums[colours]);
    count (pixels, 2, &colours);
  }
  CHECK (histogram[0][1] == 8 && histogram[1][2] == 6);
  CHECK (histogram[2][4] == 4 && histogram[3][5] == 2);
}
