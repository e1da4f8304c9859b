/* The counters keep their final values, also when a level never runs.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { uint16_t a[128]; int y, x; } m;

TWIN (void, locals, (uint16_t *a, int h, int w, int pitch), { /* { dg-optimized "flattened 2 loops into 1" } */
  int y, x = -9;
  for (y = 0; y < h; y++)
    for (x = 0; x < w; x++)
      a[y * pitch + x] += 1;
  m.y = y, m.x = x;
})

TWIN (void, globals, (uint16_t *restrict a, int h, int w), { /* { dg-optimized "flattened 2 loops into 1" } */
  for (m.y = 0; m.y < h; m.y++)
    for (m.x = 0; m.x < w; m.x++)
      a[m.y * w + m.x] += 1;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (h, -1, 7)
    FROM_TO (w, -1, 14) {
      SAME (locals, m.a, h, w, w);
      SAME (locals, m.a, h, w, w + 2);
      SAME (globals, m.a, h, w);
    }
}
