/* The bound is each element of the written array in turn, or just outside.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { int a[64]; } m;

TWIN (void, up, (int *a, const int *n), { /* { dg-optimized "versioned to keep '.n' in .*, when" } */
  for (int i = 0; i < *n; i++)
    a[i] -= 3;
})

TWIN (void, down, (int *top, const int *by, int n), { /* { dg-optimized "versioned to keep '.by' in .*, when" } */
  for (int i = 0; i < n; i++)
    top[-i] += *by;
})

TWIN (void, every_third, (int *a, const int *by, int n), { /* { dg-optimized "versioned to keep '.by' in .*, when" } */
  for (int i = 0; i < n; i++)
    a[3 * i] += *by;
})

PLAIN int main (void) {
  FROM_TO (n, -1, 18) {
    FROM_TO (i, 0, 63)
      m.a[i] = n;
    FROM_TO (at, 0, 63) {
      SAME (up, m.a + 4, m.a + at);
      SAME (down, m.a + 40, m.a + at, n);
      SAME (every_third, m.a + 4, m.a + at, n);
    }
  }
}
