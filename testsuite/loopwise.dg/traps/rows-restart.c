/* These values start afresh in each row, though they look carried.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"

/* The value of v after a row is a polynomial of too many terms.  */
KEEP long long_formula (int *p, long h, long a, long b, long c, long d, long e, long k, long l, long m, long n) {
  long w = k + l + m + n, s = a + b + c + d + e, v, y = 0;
  do {
    long x = 0;
    v = y;
    do
      *p++ += 1, v += s;
    while (++x < w);
  } while (++y < h); /* { dg-missed "not flattened: .* starts afresh" } */
  return v;
}

/* Each row loads *p, which is stored only after each plane.  */
KEEP void stored_by_plane (unsigned *p, unsigned *q, unsigned *out, const unsigned *in, long d, long h, long w) {
  if (h <= 0 || w <= 0) return;
  for (long z = 0; z < d; z++) {
    unsigned s;
    long y = 0;
    do {
      *q = y; /* Keeps GCC from moving the load.  */
      s = *p;
      long x = 0;
      do
        s += in[(z * h + y) * w + x], out[(z * h + y) * w + x] = 1;
      while (++x < w);
    } while (++y < h); /* { dg-missed "not flattened: .* starts afresh" } */
    *p = s;
  }
}

int cells[24];
unsigned out[120], in[120], p, q;

int main (void) {
  CHECK (long_formula (cells, 3, 1, 1, 1, 1, 1, 2, 2, 2, 2) == 2 + 8 * 5);
  for (int i = 0; i < 120; i++)
    in[i] = 1;
  stored_by_plane (&p, &q, out, in, 2, 3, 20);
  CHECK (p == 40);
}
