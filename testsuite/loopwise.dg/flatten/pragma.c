/* '#pragma loopwise flatten' overrules the cost model and 'flatten-cost'.  */
/* { dg-do run } */
/* { dg-options "-Wno-pragmas" } */
#include "../guard/aux/twin.h"

static struct { unsigned a[128]; int result; } m;

TWIN (void, whole_vectors, (unsigned (*a)[8], int h), { /* { dg-optimized "flattened 2 loops into 1" } */
  _Pragma ("loopwise flatten")
  for (int y = 0; y < h; y++)
    for (int x = 0; x < 8; x++)
      a[y][x] += 1;
})

TWIN (void, busy_rows, (unsigned *restrict a, int *restrict last, int h, int w), { /* { dg-optimized "flattened 2 loops into 1" } */
  _Pragma ("loopwise flatten")
  for (int y = 0; y < h; y++) {
    *last = (y ^ y >> 3) & (y | 9);
    for (int x = 0; x < w; x++)
      a[y * w + x] += 1;
  }
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (h, -1, 8) {
    SAME (whole_vectors, (void *) m.a, h);
    FROM_TO (w, -1, 12)
      SAME (busy_rows, m.a, &m.result, h, w);
  }
}
