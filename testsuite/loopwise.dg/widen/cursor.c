/* A narrow cursor beside the counter keeps its final value.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { uint16_t ring[256], in[48]; unsigned result; } m;

TWIN (unsigned, append, (uint16_t *restrict out, const uint16_t *in, unsigned k, int n), { /* { dg-optimized "widened .*, when" "" { target lp64 } } */
  for (int i = 0; i < n; i++)
    out[k++] = in[i] + 1;
  return k;
})

TWIN (unsigned, push, (uint16_t *restrict ring, const uint16_t *in, uint8_t k, int n), { /* { dg-optimized "widened .*, when" } */
  for (int i = 0; i < n; i++)
    ring[k++] = in[i] + 1;
  return k;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (n, -1, 40)
    FROM_TO (k, 210, 255) {
      SAME (m.result = append, m.ring, m.in, k - 210, n);
      SAME (m.result = push, m.ring, m.in, k, n);
    }
}
