/* A call in place passes the test, which is made once for all rows.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off -O3 -fplugin-arg-loopwise-count-guards=guards" } */
#include "../guard/aux/twin.h"

static struct { unsigned a[256]; } m;
unsigned long guards[2];

TWIN (void, ramp, (unsigned *out, const unsigned *in, int h, int w), { /* { dg-optimized "versioned for vectors, when" "" { target vect } } */
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      out[y * w + x] = in[y * w + x] + x;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  SAME (ramp, m.a, m.a, 5, 37);
  CHECK (guards[0] <= 1 && guards[1] == 0);

  guards[0] = 0;
  SAME (ramp, m.a + 1, m.a, 5, 37);
  CHECK (guards[0] == 0 && guards[1] <= 1);

  FROM_TO (gap, -20, 20)
    FROM_TO (w, -1, 12)
      SAME (ramp, m.a + 20 + gap, m.a + 20, 3, w);
}
