/* A long body of few lanes gets one scalar remainder, and no epilogue from GCC.  */
/* { dg-do run } */
/* { dg-options "-O3 -ffp-contract=off" } */
/* { dg-additional-options "-mno-avx" { target x86_64 } } */
#include "../guard/aux/twin.h"

static struct { unsigned a[120]; } m;

TWIN (void, stir, (unsigned *out, const unsigned *in, unsigned lag, unsigned n), { /* { dg-optimized "split into a multiple of 4 trips" "" { target { vect && lp64 } } } */
  for (unsigned i = 0; i < n; i++) {
    unsigned v = in[i + lag];
    v ^= v >> 3, v += v << 5, v ^= v >> 7, v += v << 9;
    out[i] += v ^ v >> 11;
  }
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (n, 0, 40) FROM_TO (lag, 0, 20)
    SAME (stir, m.a + 10, m.a, lag, n);
}

/* { dg-final { scan-remarks-times "loop vectorized" 1 { target { vect && lp64 } } } } */
