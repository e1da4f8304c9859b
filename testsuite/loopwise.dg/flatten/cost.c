/* Levels that could be joined, but are better apart.  */
/* { dg-do compile { target vect } } */
/* { dg-options "-O3" } */

struct image { unsigned char *data; };

void busy_rows (struct image *im, int *last, int h, int w) {
  for (int y = 0; y < h; y++) { /* { dg-missed "not flattened: the work between the loops is more than 'flatten-cost' allows" } */
    *last = (y ^ y >> 3) & (y | 9);
    for (int x = 0; x < w; x++)
      im->data[y * w + x] += 1;
  }
}

void whole_vectors (struct image *im, int h) {
  for (int y = 0; y < h; y++) /* { dg-missed "not flattened: the inner loop is better unrolled completely" } */
    for (int x = 0; x < 32; x++)
      im->data[y * 32 + x] += 1;
}

unsigned short_rows (const unsigned *a, long h) {
  unsigned s = 1;
  for (long y = 0; y < h; y++) /* { dg-missed "not flattened: the inner loop is better unrolled completely" } */
#pragma GCC unroll 1
    for (long x = 0; x < 12; x++)
      s = s / 3 + s * a[y * 12 + x];
  return s;
}

/* These rows follow each other only if `planes' is 1.  */
void one_plane (int *restrict out, const int *in, long h, long planes, long w) {
  for (long y = 0; y < h; y++) /* { dg-missed "not flattened: the rows of .* do not follow each other" } */
    for (long x = 0; x < w; x++)
      out[y * planes * w + x] += in[y * planes * w + x];
}
