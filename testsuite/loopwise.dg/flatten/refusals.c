/* Each reason for which two levels cannot be joined.  */
/* { dg-do compile } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */

struct image { unsigned char *data; };

void siblings (struct image *im, int h, int w) {
  for (int y = 0; y < h; y++) { /* { dg-missed "not flattened: the loop holds more than one loop" } */
    for (int x = 0; x < w; x++) im->data[y * w + x] += 1;
    for (int x = 0; x < h; x++) im->data[y * h + x] += 2;
  }
}

void early_exit (struct image *im, int h, int w) {
  for (int y = 0; y < h; y++) /* { dg-missed "not flattened: a loop of the nest can be left early" } */
    for (int x = 0; x < w; x++)
      if (im->data[y * w + x]++ == 7) break;
}

void ramp (struct image *im, int h, int w) {
  for (int y = 0; y < h; y++) /* { dg-missed "not flattened: 'x'.* is used outside the index" } */
    for (int x = 0; x < w; x++)
      im->data[y * w + x] += x;
}

void same_row (struct image *im, const int *row, int h, int w) {
  for (int y = 0; y < h; y++) /* { dg-missed "not flattened: the rows of '.*row.*' at line 29 do not follow each other" } */
    for (int x = 0; x < w; x++)
      im->data[y * w + x] += row[x];
}

void prefix_sums (struct image *im, int h, int w) {
  for (int y = 0; y < h; y++) /* { dg-missed "not flattened: 'sum'.* starts afresh in each row" } */
    for (int x = 0, sum = 0; x < w; x++)
      im->data[y * w + x] = sum += im->data[y * w + x];
}

void marks_rows (struct image *im, int *seen, int h, int w) {
  for (int y = 0; y < h; y++) { /* { dg-missed "not flattened: '.*seen.*' at line 40 has to run once for each row" } */
    seen[y] = 1;
    for (int x = 0; x < w; x++)
      im->data[y * w + x] += 1;
  }
}

#define HUGE_COUNT (__SIZE_MAX__ / 4)

void endless (unsigned *s, const unsigned *k) {
  for (__SIZE_TYPE__ y = 0; y < HUGE_COUNT; y++) /* { dg-missed "not flattened: the product of the trip counts may overflow" } */
    for (__SIZE_TYPE__ x = 0; x < HUGE_COUNT; x++)
      *s = *s * *s + *k;
}

void ragged (struct image *im, const int *length, int h) {
  for (int y = 0; y < h; y++) /* { dg-missed "not flattened: the test of .* may differ from one iteration to the next" } */
    for (int x = 0; x < length[y]; x++)
      *im->data++ = x;
}

typedef unsigned long U;

/* In the last row, z is a polynomial of too many terms.  */
void long_sum (U *a, U *out, U from, U h, U w, U b, U c, U d, U e, U f, U g, U k) {
  if (!w) return;
  for (U y = from, z = 0; y < h; y++, z += b + c + d + e + f + g) { /* { dg-missed "not flattened: 'z' has to run once for each row" } */
    *out = z ^ k;
    for (U x = 0; x < w; x++) a[(y - from) * w + x] += 3;
  }
}
