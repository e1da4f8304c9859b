/* Each spelling of a ring: shorter than the block, entered from outside, with a
   mask that has holes, and with a read that catches up with the write.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

struct ring { uint8_t *data; unsigned at, size; };
static struct { uint8_t data[160], block[96]; struct ring r; } m;

TWIN (void, by_remainder, (struct ring *r, const uint8_t *in, int n), { /* { dg-optimized "split at each wrap of" } */
  for (int i = 0; i < n; i++) {
    r->data[r->at] = in[i];
    r->at = (r->at + 1) % r->size;
  }
})

TWIN (void, by_mask, (struct ring *r, uint8_t *io, int n, unsigned lag), { /* { dg-optimized "split at each wrap of" } */
  uint8_t *data = r->data;
  unsigned at = r->at, mask = r->size - 1;
  for (int i = 0; i < n; i++) {
    uint8_t old = data[(at - lag) & mask];
    data[at] = io[i] + old;
    io[i] = old;
    at = (at + 1) & mask;
  }
  r->at = at;
})

TWIN (void, by_test, (struct ring *r, uint8_t *out, int n), { /* { dg-optimized "split at each wrap of" } */
  while (n--) {
    *out++ = r->data[r->at++];
    if (r->at >= r->size)
      r->at = 0;
  }
})

TWIN (void, afresh, (uint8_t *out, const uint8_t *data, int n, int first, int size), { /* { dg-optimized "split at each wrap of" } */
  for (int i = 0; i < n; i++)
    out[i] = data[(first - i) % size];
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (size, 1, 34) FROM_TO (at, 0, size + 1)
    for (int n = 0; n <= 96; n += n < 3 ? 1 : 31) {
      m.r = (struct ring){ m.data, at, size };
      SAME (by_remainder, &m.r, m.block, n);
      SAME (by_remainder, &m.r, m.data + 1, n);
      SAME (by_test, &m.r, m.block, n);
      SAME (afresh, m.block, m.data + 40, n, at * 3, size);
      SAME (by_mask, &m.r, m.block, n, at % 19);
    }
  return 0;
}
