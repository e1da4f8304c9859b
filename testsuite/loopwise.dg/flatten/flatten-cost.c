/* A higher 'flatten-cost' admits the work that cost.c sees refused.  */
/* { dg-do run } */
/* { dg-options "-O3 -fplugin-arg-loopwise-flatten-cost=20" } */
#include "../guard/aux/twin.h"

struct image { uint8_t *data; };
static struct { struct image im; uint8_t pixels[256]; int last; } m;

TWIN (void, busy_rows, (struct image *im, int *last, int h, int w), { /* { dg-optimized "flattened 2 loops into 1" "" { target vect } } */
  for (int y = 0; y < h; y++) {
    *last = (y ^ y >> 3) & (y | 9);
    for (int x = 0; x < w; x++)
      im->data[y * w + x] += 1;
  }
})

PLAIN int main (void) {
  SCRAMBLE (m);
  m.im.data = m.pixels;
  FROM_TO (h, -1, 12)
    FROM_TO (w, -1, 20)
      SAME (busy_rows, &m.im, &m.last, h, w);
}
