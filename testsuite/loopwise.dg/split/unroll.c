/* '#pragma GCC unroll' gives a main loop and a remainder, for every count.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { unsigned a[96], b[96], result; } m;

TWIN (void, by_eight, (unsigned *restrict a, const unsigned *b, int n), { /* { dg-optimized "split into a multiple of 8 trips and a remainder" } */
  _Pragma ("GCC unroll 8")
  for (int i = 0; i < n; i++)
    a[i] += 3 * b[i];
})

TWIN (unsigned, by_three, (const unsigned *a, int n), { /* { dg-optimized "split into a multiple of (3|12) trips and a remainder" } */
  unsigned hash = 1;
  _Pragma ("GCC unroll 3")
  for (int i = 0; i < n; i++)
    hash = hash * 31 + a[i];
  return hash;
})

TWIN (int, down_by_two, (unsigned *a, int n), { /* { dg-optimized "split into a multiple of 4 trips and a remainder" } */
  int i;
  _Pragma ("GCC unroll 4")
  for (i = n; i > 0; i -= 2)
    a[i] += i;
  return i;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (n, -9, 70) {
    SAME (by_eight, m.a, m.b, n);
    SAME (m.result = by_three, m.a, n);
    SAME (m.result = down_by_two, m.a, n);
  }
}
