/* The taps of a stencil are one range, so they take one test.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off -ftree-vectorize" } */
#include "../guard/aux/twin.h"

static struct { unsigned a[96]; } m;

TWIN (void, smooth, (unsigned *out, const unsigned *in, int n), { /* { dg-optimized "versioned for vectors, when" "" { target vect } } */
  for (long i = 0; i < n; i++) /* { dg-bogus " when .* and " "" .-1 } */
    out[i] = in[i - 4] + in[i - 2] + in[i] + in[i + 2] + in[i + 4];
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (n, -1, 24)
    FROM_TO (gap, -30, 30)
      SAME (smooth, m.a + 32 + gap, m.a + 32, n);
}
