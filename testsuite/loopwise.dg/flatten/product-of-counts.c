/* Counts that index nothing join behind a test of their product.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { unsigned result; } m;

TWIN (unsigned, stir, (unsigned s, size_t h, size_t w), { /* { dg-optimized "flattened 2 loops into 1, when" } */
  for (size_t y = 0; y < h; y++)
    for (size_t x = 0; x < w; x++)
      s = s * s + 12345;
  return s;
})

PLAIN int main (void) {
  FROM_TO (h, 0, 9)
    FROM_TO (w, 0, 9)
      SAME (m.result = stir, 7, h, w);
  SAME (m.result = stir, 7, 0, SIZE_MAX);
}
