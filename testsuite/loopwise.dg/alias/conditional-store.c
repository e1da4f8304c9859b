/* A store under a condition counts with its whole range.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { unsigned a[64]; } m;

TWIN (void, clip, (unsigned *a, const unsigned *limit, int n), { /* { dg-optimized "versioned to keep '.limit' in .*, when" } */
  for (int i = 0; i < n; i++)
    if (a[i] >= *limit)
      a[i] /= 2;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (n, -1, 40)
    FROM_TO (at, 0, 50)
      SAME (clip, m.a + 4, m.a + at, n);
}
