/* Two streams at every distance, in either order and direction.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off -O3" } */
#include "../guard/aux/twin.h"

static struct { uint16_t a[160]; uint32_t wide[160]; } m;

TWIN (void, forwards, (uint16_t *out, const uint16_t *in, int n), { /* { dg-optimized "versioned for vectors, when" "" { target vect } } */
  for (int i = 0; i < n; i++)
    out[i] = in[i] + 1;
})

TWIN (void, backwards, (uint32_t *out, const uint32_t *in, int n), { /* { dg-optimized "versioned for vectors, when" "" { target vect } } */
  for (int i = n - 1; i >= 0; i--)
    out[i] = in[i] + 1;
})

TWIN (void, store_first, (uint16_t *p, uint16_t *q, int n), { /* { dg-optimized "versioned for vectors, when" "" { target vect } } */
  for (int i = 0; i < n; i++) {
    p[i] += 5;
    q[i] *= 3;
  }
})

TWIN (void, unequal_steps, (uint16_t *out, const uint8_t *in, int n), { /* { dg-optimized "versioned for vectors, when" "" { target vect } } */
  for (int i = 0; i < n; i++)
    out[i] = in[i] + 1;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (n, -1, 36)
    FROM_TO (gap, -40, 80) {
      SAME (forwards, m.a + 40, m.a + 40 + gap, n);
      SAME (backwards, m.wide + 40, m.wide + 40 + gap, n);
      SAME (store_first, m.a + 40, m.a + 40 + gap, n);
      SAME (unequal_steps, m.a + 40, (uint8_t *) (m.a + 40) + gap, n);
    }
}
