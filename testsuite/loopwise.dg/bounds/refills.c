/* A reader that calls out when its buffer is empty.  */
/* { dg-do run } */
/* { dg-options "-O3 -fplugin-arg-loopwise-cost-model=off -fplugin-arg-loopwise-disable=borders -fplugin-arg-loopwise-count-guards=sides" } */
#include "../guard/aux/sides.h"
#include "../guard/aux/twin.h"

struct reader { const uint8_t *at, *end; int more; };
static struct { struct reader r; uint8_t in[64], out[128]; } m;

KEEP void refill (struct reader *r) { r->at = m.in + r->more--, r->end = r->at + 5; }

static inline uint8_t next (struct reader *r) {
  if (r->at < r->end)
    return *r->at++;
  if (r->more) {
    refill (r);
    return *r->at++;
  }
  return 0;
}

TWIN (void, read_row, (struct reader *r, uint8_t *out, int n, int alpha), { /* { dg-optimized "versioned to keep 'r->at'.* to drop 2 checks" } */
  for (int i = 0; i < n; i++) {
    out[1] = next (r);
    out[0] = next (r);
    out += 2;
    if (alpha == 1)
      *out++ = 255;
  }
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (n, -1, 20) FROM_TO (room, 0, 42) FROM_TO (more, 0, 2) FROM_TO (alpha, 0, 1) {
    m.r = (struct reader) { m.in, m.in + room, more };
    FAST_IF (room >= 2 * n, SAME (read_row, &m.r, m.out, n, alpha));
    SAME (read_row, &m.r, m.in + 1, n, alpha);
  }
}
