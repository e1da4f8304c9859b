/* One guard keeps the bounds in registers, widens the index and joins the rows.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

struct image { uint8_t *data; unsigned w, h; };
static struct { struct image im; uint8_t pixels[128]; } m;

TWIN (void, fade, (struct image *im), { /* { dg-optimized "flattened 2 loops into 1" } */
  for (unsigned y = 0; y < im->h; y++) /* { dg-optimized "versioned to keep" "" .-1 } */
    for (unsigned x = 0; x < im->w; x++)
      im->data[y * im->w + x] /= 2;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (h, 0, 9)
    FROM_TO (w, 0, 12)
      FROM_TO (at, 0, 9) {
        m.im = (struct image) { (uint8_t *) &m.im.w + at, w, h };
        SAME (fade, &m.im);
      }
}
