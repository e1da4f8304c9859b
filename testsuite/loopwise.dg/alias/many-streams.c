/* More pairs than the vectoriser would test itself.  */
/* { dg-do run } */
/* { dg-options "-O3" } */
#include "../guard/aux/twin.h"

static struct { unsigned a[7][48]; } m;

TWIN (void, mix, (unsigned **s, int n), { /* { dg-optimized "versioned for vectors, when" "" { target vect } } */
  unsigned *p = s[0], *q = s[1], *r = s[2], *t = s[3], *a = s[4], *b = s[5], *c = s[6];
  for (int i = 0; i < n; i++) {
    p[i] = a[i] + b[i];
    q[i] = b[i] - c[i];
    r[i] = a[i] ^ c[i];
    t[i] = a[i] + 7;
  }
})

/* { dg-final { scan-remarks "loop vectorized" { target vect } } } */

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (moved, 0, 6)
    FROM_TO (onto, 0, 6)
      FROM_TO (gap, -8, 8) {
        unsigned *s[7];
        FROM_TO (i, 0, 6)
          s[i] = m.a[i] + 8;
        s[moved] = s[onto] + gap;
        SAME (mix, s, 31);
      }
}
