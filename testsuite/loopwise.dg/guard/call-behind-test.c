/* The guard takes over a fixed test that stands before a call.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "aux/twin.h"

struct image { uint8_t *data; int size; };
static struct { struct image im; uint8_t pixels[64]; } m;

KEEP void shorten (void) { m.im.size--; }

TWIN (void, invert, (struct image *im, int verbose), { /* { dg-optimized "versioned to keep" } */
  for (int i = 0; i < im->size; i++) {
    im->data[i] ^= 255;
    if (verbose)
      shorten ();
  }
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (size, -1, 40) {
    m.im = (struct image) { m.pixels, size };
    SAME (invert, &m.im, 0);
    SAME (invert, &m.im, 1);
  }
}
