/* A short period is unrolled, from any phase, unless a store reaches its table.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { uint8_t data[320], key[16]; unsigned words[80], result; } m;

TWIN (void, masked, (uint8_t *data, const uint8_t *key, int n, unsigned phase), { /* { dg-optimized "to unroll a period of 4" "" { target { vect && gcc12+ } } } */
  for (int i = 0; i < n; i++)
    data[i] ^= key[(phase + i) & 3];
})

TWIN (void, thirds, (unsigned *data, const unsigned *gain, int n), { /* { dg-optimized "to unroll a period of 3" "" { target { vect && gcc12+ && lp64 } } } */
  for (int i = 0; i < n; i++)
    data[i] += gain[i % 3];
})

TWIN (unsigned, carried, (uint8_t *data, const uint8_t *key, int n, unsigned k), { /* { dg-optimized "to unroll a period of 8" "" { target { vect && gcc12+ } } } */
  for (int i = 0; i < n; i++) {
    data[i] -= key[k];
    k = (k + 3) & 7;
  }
  return k;
})

TWIN (unsigned, summed, (const unsigned *data, const unsigned *key, int n), { /* { dg-optimized "to unroll a period of 2" "" { target { vect && gcc12+ } } } */
  unsigned sum = 0;
  for (int i = 0; i < n; i++)
    sum += data[i] ^ key[i & 1];
  return sum;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (n, 0, 70) FROM_TO (phase, 0, 9) {
    SAME (masked, m.data, m.key, n, phase - 4);
    SAME (masked, m.data, m.data + 5 * phase, n, phase);
    SAME (thirds, m.words, m.words + 8 * phase, n);
    SAME (m.result = carried, m.data, m.key, n, phase);
    SAME (m.result = summed, m.words, m.words + phase, n);
  }
  return 0;
}
