/* A base and a bound in globals, which a store of a byte may change.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

struct { uint8_t *pixels; uint8_t before[32], level, count, after[64]; } m;

TWIN (void, darken, (void), { /* { dg-optimized "versioned to keep .* in registers, when" } */
  for (int i = 0; i < m.count; i++)
    m.pixels[i] = (m.pixels[i] & m.level) / 2;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  m.level = 0x77;
  FROM_TO (count, 0, 40)
    FROM_TO (at, 0, 40) {
      m.count = count;
      m.pixels = (uint8_t *) &m + sizeof m.pixels + at;
      SAME (darken);
    }
}
