/* The same for a test that returns an error, in one loop and in a nest.  */
/* { dg-do run } */
/* { dg-options "-O3 -fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

struct writer { uint8_t *at, *end; };
static struct { struct writer w; uint8_t in[64], out[64]; int result; } m;

TWIN (int, read_bytes, (uint8_t *out, const uint8_t *in, const uint8_t *end, int n), { /* { dg-optimized "versioned to drop 1 check" } */
  for (int i = 0; i < n; i++) {
    if (in >= end)
      return -1;
    out[i] = *in++ ^ 7;
  }
  return 0;
})

TWIN (int, write_bytes, (struct writer *w, const uint8_t *in, int n), { /* { dg-optimized "versioned to keep 'w->at'.* to drop 1 check" } */
  for (int i = 0; i < n; i++) {
    if (w->at == w->end)
      return -1;
    *w->at++ = in[i] + 1;
  }
  return 0;
})

TWIN (int, invert, (uint8_t *p, unsigned w, unsigned h, unsigned size), { /* { dg-optimized "flattened 2 loops" } */
  for (unsigned y = 0; y < h; y++)
    for (unsigned x = 0; x < w; x++) {
      if (y * w + x >= size)
        return -1;
      p[y * w + x] ^= 255;
    }
  return 0;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (n, -1, 40) FROM_TO (room, 0, 42) {
    SAME (m.result = read_bytes, m.out, m.in, m.in + room, n);
    SAME (m.result = read_bytes, m.in + 1, m.in, m.in + room, n);
    m.w = (struct writer) { m.out, m.out + room };
    SAME (m.result = write_bytes, &m.w, m.in, n);
    SAME (m.result = write_bytes, &m.w, (uint8_t *) &m.w, n);
    SAME (m.result = invert, m.out, (n + 1) % 7, (n + 1) / 7, room);
  }
  m.result = 0;
  SAME (m.result = read_bytes, m.out, m.in, m.in + 9, __INT_MAX__);
  SAME (m.result = invert, m.out, -1u, -1u, 9);
}
