/* A sum in memory lives in a register, unless the loop also reads it as data.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { unsigned a[96], x[16]; } m;

TWIN (void, total, (unsigned *sum, const unsigned *in, int n), { /* { dg-optimized "versioned to keep '.sum' in .*, when" } */
  for (int i = 0; i < n; i++)
    *sum += in[i];
})

TWIN (void, up_to_odd, (unsigned *sum, const unsigned *in, int n), { /* { dg-optimized "versioned to keep '.sum' in .*, when" } */
  for (int i = 0; i < n; i++) {
    *sum += in[i];
    if (in[i] % 8 == 1)
      break;
  }
})

TWIN (void, row_sums, (unsigned *y, const unsigned *a, const unsigned *x, int h, int w), { /* { dg-optimized "versioned to keep .* in .*, when" } */
  for (int i = 0; i < h; i++)
    for (int j = 0; j < w; j++)
      y[i] += a[i * w + j] * x[j];
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (at, 0, 60) {
    FROM_TO (n, -1, 40) {
      SAME (total, m.a + at, m.a + 8, n);
      SAME (up_to_odd, m.a + at, m.a + 8, n);
    }
    FROM_TO (h, -1, 4)
      FROM_TO (w, -1, 10) {
        SAME (row_sums, m.a + at, m.a + 8, m.x, h, w);
        SAME (row_sums, m.a + at, m.a + 48, m.a + 8, h, w);
      }
  }
}
