/* Rows join behind a test that the index does not wrap.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { uint16_t a[256]; } m;

TWIN (void, unsigned_index, (uint16_t *a, unsigned h, unsigned w, uint16_t by), { /* { dg-optimized "flattened 2 loops into 1" } */
  for (unsigned y = 0; y < h; y++)
    for (unsigned x = 0; x < w; x++)
      a[y * w + x] += by;
})

TWIN (void, byte_index, (uint16_t *a, int h, int w), { /* { dg-optimized "flattened 2 loops into 1, when" } */
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      a[(uint8_t) (y * w + x)] += 1;
})

/* { dg-final { scan-remarks "loop vectorized" { target { vect && gcc12+ } } } } */

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (h, 0, 20)
    FROM_TO (w, 0, 20) {
      SAME (byte_index, m.a, h, w);
      if (h * w <= 256)
        SAME (unsigned_index, m.a, h, w, 9);
    }
  SAME (byte_index, m.a, 1, 257);
  SAME (byte_index, m.a, 257, 1);
}
