/* These tests send a nest to its original, but do not keep its rows from running.  */
/* { dg-do run } */
/* { dg-options "-O3 -fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { int out[64], in[64], marked[4], seen[4], calls; } m;

KEEP void note (int y) { m.calls += y + 1; }

TWIN (void, reports, (int *out, const int *in, int h, int w, int verbose), { /* { dg-optimized "flattened 2 loops" } */
  for (int y = 0; y < h; y++) {
    if (verbose)
      note (y);
    for (int x = 0; x < w; x++)
      out[y * w + x] ^= in[y * w + x];
  }
})

TWIN (void, skips_some, (int *out, const int *in, const int *marked, int *seen, int h, int w, int skip), {
  for (int y = 0; y < h; y++) {
    if (marked[y] & 1) {
      seen[y] ^= 1;
      if (skip)
        continue;
    }
    for (int x = 0; x < w; x++)
      out[y * w + x] ^= in[y * w + x];
  }
})

int main (void) {
  SCRAMBLE (m);
  m.calls = m.marked[1] = 0;
  m.marked[0] = 1;
  FROM_TO (h, 0, 4) FROM_TO (w, 0, 16) FROM_TO (flag, 0, 1) {
    SAME (reports, m.out, m.in, h, w, flag);
    SAME (skips_some, m.out, m.in, m.marked, m.seen, h, w, flag);
  }
}
