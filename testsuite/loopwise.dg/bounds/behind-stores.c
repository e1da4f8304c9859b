/* Sizes that are first read behind a store and a check.  The store may change
   them, and the pointer behind a failing check may be null.  */
/* { dg-do run } */
#include "../guard/aux/twin.h"

struct span { uint8_t *data; size_t size; };
static struct { uint8_t a[48], b[48], c[48]; struct span s[3], *last; int result; } m;

TWIN (int, in_turn, (struct span *x, struct span *y, struct span *z), { /* { dg-optimized "to drop 2 checks" } */
  for (size_t i = 0; i < x->size; i++) {
    x->data[i] &= 15;
    if (__builtin_expect (i >= y->size, 0))
      return 1;
    y->data[i] += 2;
    if (__builtin_expect (i >= z->size, 0))
      return 2;
    z->data[i] += 3;
  }
  return 0;
})

TWIN (int, pairs, (uint8_t *restrict out, const uint8_t *p, const uint8_t *end, int n), { /* { dg-optimized "to drop 1 check" "" { target { vect && gcc12+ } } } */
  for (int i = 0; i < n; i++, p += 2) {
    if (end - p < 2)
      return -1;
    out[i] = p[0] + p[1];
  }
  return 0;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (n, 0, 40) FROM_TO (size, 0, 40) {
    m.s[0] = (struct span){ m.a, n };
    m.s[1] = (struct span){ m.b, size };
    m.s[2] = (struct span){ m.c, 33 };
    SAME (m.result = in_turn, m.s, m.s + 1, size ? m.s + 2 : 0);
    SAME (m.result = pairs, m.a, m.b, m.b + size, n);

    /* The first store makes a size of 16 or 32 zero.  */
    m.s[0] = (struct span){ (uint8_t *) &m.s[1].size, n % 2 };
    SAME (m.result = in_turn, m.s, m.s + 1, size % 16 ? m.s + 2 : 0);
  }
  return 0;
}
