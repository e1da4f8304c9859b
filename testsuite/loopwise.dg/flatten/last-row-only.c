/* Only the last row's result is used, yet the work cannot wait for it.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { unsigned a[60], result; } m;

/* The rows before it have changed what the last row reads.  */
TWIN (unsigned, peek, (unsigned *a, const unsigned *b, long h, long w), { /* { dg-missed "not flattened: 'b.*has to run once for each row" } */
  unsigned last = 0;
  for (long y = 0; y < h && w > 0; y++) {
    last = b[y];
    for (long x = 0; x < w; x++)
      a[y * w + x] += 3;
  }
  return last;
})

TWIN (unsigned, choose, (unsigned *a, unsigned k, long h, long w), { /* { dg-missed "not flattened: .*has to run once for each row" } */
  unsigned last = 0;
  if (w < 1)
    return 0;
  for (long y = 0; y < h; y++) {
    last = y & 1 ? 1000 / k : k / (y + 1u);
    for (long x = 0; x < w; x++)
      a[y * w + x] += 3;
  }
  return last;
})

int main (void) {
  SCRAMBLE (m);
  FROM_TO (h, 0, 5) FROM_TO (w, 0, 9) {
    SAME (m.result = peek, m.a, m.a, h, w);
    SAME (m.result = choose, m.a, 77, h, w);
  }
}
