/* A stride that is a product, with every choice of signs for its factors.  */
/* { dg-do run } */
/* { dg-options "-O3 -fplugin-arg-loopwise-cost-model=off -fplugin-arg-loopwise-count-guards=sides" } */
#include "aux/sides.h"
#include "aux/twin.h"

static struct { unsigned a[400]; } m;

TWIN (void, total, (unsigned *sum, const unsigned *in, int n, int rows, int planes), { /* { dg-optimized "versioned to keep" } */
  for (long i = 0; i < n; i++)
    *sum += in[i * rows * planes];
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (n, 0, 12) FROM_TO (rows, -3, 3) FROM_TO (planes, -3, 3) FROM_TO (at, -20, 20)
    SAME (total, m.a + 200 + at, m.a + 200, n, rows, planes);

  /* With the sum out of the way, only a negative factor needs the fallback.  */
  FROM_TO (rows, -3, 3) FROM_TO (planes, -3, 3)
    FAST_IF (rows >= 0 && planes >= 0, total (m.a, m.a + 200, 12, rows, planes));
}
