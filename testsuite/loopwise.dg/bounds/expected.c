/* With the cost model, a call that returns has to be marked as rare.  */
/* { dg-do run } */
/* { dg-options "-O3" } */
#include "../guard/aux/twin.h"

static struct { int in[64], out[64]; } m;

KEEP int edge (int i) { return -i; }

TWIN (void, border, (int *out, const int *in, int n, int size), { /* { dg-optimized "versioned to drop 1 check" } */
  for (int i = 0; i < n; i++)
    out[i] = __builtin_expect (i < size, 1) ? in[i] >> 1 : edge (i);
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (n, -1, 40) FROM_TO (size, -1, 42)
    SAME (border, m.out, m.in, n, size);
}
