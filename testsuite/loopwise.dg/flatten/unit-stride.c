/* Rows join behind a test that a stride is 1.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { unsigned a[256]; } m;

TWIN (void, scale, (unsigned *p, int h, int w, int pitch, int step), { /* { dg-optimized "flattened 2 loops into 1, when .*step == 1" } */
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      p[y * pitch + x * step] *= 3;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (h, -1, 4)
    FROM_TO (w, -1, 9)
      FROM_TO (step, -2, 2) {
        SAME (scale, m.a + 128, h, w, w * step, step);
        SAME (scale, m.a + 128, h, w, w + 1, step);
      }
}
