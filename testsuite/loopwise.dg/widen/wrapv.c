/* Under -fwrapv a signed index may wrap too.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off -fwrapv" } */
#include "../guard/aux/twin.h"

static struct { unsigned out[48], in[64]; } m;

TWIN (void, delay, (unsigned *restrict out, const unsigned *in, int first, int lag, int n), { /* { dg-optimized "widened .*, when" "" { target lp64 } } */
  for (int i = first; i < first + n; i++)
    *out++ = in[i + lag];
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (n, -1, 40) {
    SAME (delay, m.out, m.in, -5, 9, n);
    SAME (delay, m.out, m.in, -__INT_MAX__, -__INT_MAX__, n < 0 ? 0 : n);
    SAME (delay, m.out, m.in + 8, __INT_MAX__ - 20, __INT_MAX__ - 2 + 20u, n);
  }
}
