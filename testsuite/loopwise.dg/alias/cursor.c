/* A cursor in a struct lives in a register.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

struct sink { uint8_t *data; unsigned used; };
static struct { struct sink s; uint8_t out[96], in[48]; } m;

TWIN (void, by_index, (struct sink *s, const uint8_t *in, int n), { /* { dg-optimized "versioned to keep .*s->used.* in .*, when" } */
  for (int i = 0; i < n; i++)
    s->data[s->used++] = in[i] & 7;
})

TWIN (void, by_pointer, (struct sink *s, const uint8_t *in, int n), { /* { dg-optimized "versioned to keep .*s->data.* in .*, when" } */
  for (int i = 0; i < n; i++)
    *s->data++ = in[i] & 7;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (n, -1, 40) {
    m.s = (struct sink) { m.out + 8, 3 };
    FROM_TO (at, 0, 30) {
      SAME (by_index, &m.s, m.out + at, n);
      SAME (by_pointer, &m.s, m.out + at, n);
    }

    /* The cursor is read as data.  */
    SAME (by_index, &m.s, (uint8_t *) &m.s, n);
    SAME (by_pointer, &m.s, (uint8_t *) &m.s, n);
  }
}
