/* The cost model of -O2 turns this loop down unless it is split, even where
   it allows an epilogue.  */
/* { dg-do run } */
#include "../guard/aux/twin.h"

static struct { int a[96]; } m;

TWIN (void, ramp, (int *a, int n), { /* { dg-optimized "split into a multiple of 8 trips and a remainder" "" { target { vect && gcc12+ } } } */
  _Pragma ("GCC unroll 8")
  for (int i = 0; i < n; i++)
    a[i] = i;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (n, -2, 70)
    SAME (ramp, m.a, n);
}

/* { dg-final { scan-remarks "loop vectorized" { target { vect && gcc12+ } } } } */
