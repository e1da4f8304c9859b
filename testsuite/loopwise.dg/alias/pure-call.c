/* A pure function does not block a nest, and sees each store.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

struct state { uint8_t *data; int size; unsigned sum; };
static struct { uint8_t data[32]; struct state s; } m;

__attribute__ ((pure, noipa)) unsigned peek (const struct state *s) { return s->sum ^ s->data[0]; }

TWIN (void, map, (struct state *s), { /* { dg-optimized "to keep .*s->size.* in registers" } */
  for (int i = 0; i < s->size; i++)
    s->data[i] += peek (s);
})

TWIN (void, total, (struct state *s, int n), { /* { dg-missed "not versioned: a pure function may read 's->sum'" } */
  for (int i = 0; i < n; i++)
    s->sum += peek (s);
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (n, 0, 32) {
    m.s = (struct state){ m.data, n, 3 };
    SAME (map, &m.s);
    SAME (total, &m.s, n);
  }
  return 0;
}
