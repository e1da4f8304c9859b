/* The types of the bounds show that the index fits, so no copy is needed.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off -fplugin-arg-loopwise-growth=0" } */
#include "../guard/aux/twin.h"

static struct { unsigned out[128], in[128]; } m;

TWIN (void, add, (unsigned *restrict out, const unsigned *in, uint16_t h, uint16_t w), { /* { dg-optimized "flattened 2 loops into 1$" } */
  for (unsigned y = 0; y < h; y++)
    for (unsigned x = 0; x < w; x++)
      out[y * w + x] += in[y * w + x];
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (h, 0, 8)
    FROM_TO (w, 0, 16)
      SAME (add, m.out, m.in, h, w);
}
