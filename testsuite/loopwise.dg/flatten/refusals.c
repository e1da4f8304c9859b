/* Each reason for keeping two levels apart.  */
/* { dg-do compile } */

void siblings (int *restrict a, int *restrict b, int h, int w) {
  for (int y = 0; y < h; y++) { /* { dg-missed "not flattened: the loop holds more than one loop" } */
    for (int x = 0; x < w; x++) a[y * w + x] += 1;
    for (int x = 0; x < h; x++) b[y * h + x] += 2;
  }
}

void early_exit (int *a, int h, int w) {
  for (int y = 0; y < h; y++) /* { dg-missed "not flattened: a loop of the nest can be left early" } */
    for (int x = 0; x < w; x++) {
      if (a[y * w + x] < 0) break;
      a[y * w + x] += 1;
    }
}

void ramp (int *a, int h, int w) {
  for (int y = 0; y < h; y++) /* { dg-missed "not flattened: 'x'.* is used outside the index" } */
    for (int x = 0; x < w; x++)
      a[y * w + x] += x;
}

void same_row (int *restrict a, const int *row, int h, int w) {
  for (int y = 0; y < h; y++) /* { dg-missed "not flattened: the rows of 'row.*' at line 28 do not follow each other" } */
    for (int x = 0; x < w; x++)
      a[y * w + x] += row[x];
}

void prefix_sums (int *a, int h, int w) {
  for (int y = 0; y < h; y++) /* { dg-missed "not flattened: 'sum'.* starts afresh in each row" } */
    for (int x = 0, sum = 0; x < w; x++)
      a[y * w + x] = sum += a[y * w + x];
}

void marks_rows (int *restrict a, int *restrict seen, int h, int w) {
  for (int y = 0; y < h; y++) { /* { dg-missed "not flattened: 'seen.*' at line 39 has to run once for each row" } */
    seen[y] = 1;
    for (int x = 0; x < w; x++)
      a[y * w + x] += 1;
  }
}

int busy_rows (int *a, int h, int w) {
  int last = 0;
  for (int y = 0; y < h; y++) { /* { dg-missed "not flattened: the work between the loops is more than 'flatten-cost' allows" } */
    last = (y ^ y >> 3) & (y | 9);
    for (int x = 0; x < w; x++)
      a[y * w + x] += 1;
  }
  return last;
}

unsigned endless (unsigned s) {
  for (unsigned long long y = 0; y < 1ull << 40; y++) /* { dg-missed "not flattened: the product of the trip counts may overflow" "" { target lp64 } } */
    for (unsigned long long x = 0; x < 1ull << 40; x++)
      s = s * s + 1;
  return s;
}

void whole_vectors (int (*a)[8], int h) {
  for (int y = 0; y < h; y++) /* { dg-missed "not flattened: the inner loop is better unrolled completely" "" { target { vect && gcc12+ } } } */
    for (int x = 0; x < 8; x++)
      a[y][x] += 1;
}
