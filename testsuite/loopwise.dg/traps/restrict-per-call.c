/* The 'restrict' of an inlined helper holds for one call, not for the nest.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { unsigned a[256]; } m;

static inline __attribute__ ((always_inline)) void
next_row (unsigned *restrict out, const unsigned *restrict in, int w) {
  for (int x = 0; x < w; x++)
    out[x] = in[x] + 1;
}

static inline __attribute__ ((always_inline)) void
next (unsigned *restrict out, const unsigned *restrict in) {
  *out = *in + 1;
}

TWIN (void, per_row, (unsigned *out, const unsigned *in, int h, int w), { /* { dg-optimized "flattened 2 loops into 1" } */
  for (int y = 0; y < h; y++)
    next_row (out + y * w, in + y * w, w);
})

TWIN (void, per_element, (unsigned *out, const unsigned *in, unsigned lag, unsigned n), {
  for (unsigned i = 0; i < n; i++)
    next (out + (i + lag), in + i);
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (gap, 1, 9) {
    SAME (per_row, m.a + gap, m.a, 20, gap);
    SAME (per_element, m.a, m.a, gap, 100);
  }
}
