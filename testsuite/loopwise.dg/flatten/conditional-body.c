/* The body branches, or advances a cursor only sometimes.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { unsigned a[128], b[128]; int result; } m;

TWIN (void, select, (unsigned *restrict a, const unsigned *b, int h, int w), { /* { dg-optimized "flattened 2 loops into 1" } */
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++) {
      if (b[y * w + x] % 4 == 0)
        continue;
      a[y * w + x] /= b[y * w + x] % 4;
    }
})

TWIN (int, compact, (unsigned *out, const unsigned *in, int h, int w), { /* { dg-optimized "flattened 2 loops into 1" } */
  int kept = 0;
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      if (in[y * w + x] & 1)
        out[kept++] = in[y * w + x];
  return kept;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (h, -1, 7)
    FROM_TO (w, -1, 14) {
      SAME (select, m.a, m.b, h, w);
      SAME (m.result = compact, m.a, m.b, h, w);
      SAME (m.result = compact, m.a + 2, m.a, h, w);
    }
}
