/* An index of 8 or 16 bits wraps at each trip in turn.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { uint8_t out[48], table[256]; } m;
static uint8_t large[65536];

TWIN (void, up, (uint8_t *restrict out, const uint8_t *table, uint8_t at, int n), { /* { dg-optimized "widened .*, when" } */
  for (int i = 0; i < n; i++)
    out[i] = table[(uint8_t) (at + i)];
})

TWIN (void, down, (uint8_t *restrict out, const uint8_t *table, uint16_t at, int n), { /* { dg-optimized "widened .*, when" } */
  for (int i = 0; i < n; i++)
    out[i] = table[(uint16_t) (at - 3 * i)];
})

TWIN (void, centred, (uint8_t *restrict out, const uint8_t *middle, int8_t at, int n), { /* { dg-optimized "widened .*, when" } */
  for (int i = 0; i < n; i++)
    out[i] = middle[(int8_t) (at + i)];
})

PLAIN int main (void) {
  SCRAMBLE (m);
  SCRAMBLE (large);
  FROM_TO (n, -1, 40)
    FROM_TO (at, 0, 255) {
      SAME (up, m.out, m.table, at, n);
      SAME (down, m.out, large, at, n);
      SAME (centred, m.out, m.table + 128, at, n);
    }
}
