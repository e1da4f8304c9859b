/* A sum that the program never writes may be in read-only memory.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "aux/twin.h"

static struct { unsigned a[64]; } m;
static const unsigned read_only[8] = { 1 };

TWIN (void, empty_rows, (unsigned *sum, const unsigned *a, int h, int w), { /* { dg-optimized "versioned to keep" } */
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      sum[y] += a[y * w + x];
})

TWIN (void, sometimes, (unsigned *sum, const unsigned *a, int n), {
  for (int i = 0; i < n; i++)
    if (a[i] > *sum)
      *sum += a[i];
})

TWIN (void, after_break, (unsigned *sum, const unsigned *a, int n), {
  for (int i = 0; i < n; i++) {
    if (a[i] < *sum)
      break;
    *sum += a[i];
  }
})

PLAIN int main (void) {
  unsigned *sum = (unsigned *) read_only;
  FROM_TO (n, -1, 8) {
    SAME (empty_rows, sum, m.a, n, 0);
    SAME (sometimes, sum, m.a, 8 * n);
    SAME (after_break, sum, m.a, 8 * n);
  }
}
