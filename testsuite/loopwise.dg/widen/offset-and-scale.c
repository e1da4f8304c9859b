/* An unsigned index with an offset or a scale, which may have wrapped.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { unsigned out[48], in[128]; } m;

TWIN (void, offset, (unsigned *restrict out, const unsigned *in, unsigned lag, unsigned first, unsigned n), { /* { dg-optimized "widened .*, when" "" { target lp64 } } */
  for (unsigned i = first; i < n; i++)
    out[i] = in[i + lag] + 1;
})

TWIN (void, odd, (unsigned *restrict out, const unsigned *in, unsigned first, unsigned n), { /* { dg-optimized "widened .*, when" "" { target lp64 } } */
  for (unsigned i = first; i < n; i++)
    *out++ = in[2 * i + 1];
})

TWIN (void, mirror, (unsigned *restrict out, const unsigned *in, unsigned last, unsigned n), { /* { dg-optimized "widened" "" { target lp64 } } */
  for (unsigned i = 0; i < n; i++)
    out[i] = in[last - i];
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (n, 0, 40) {
    FROM_TO (lag, -8, 8)
      SAME (offset, m.out, m.in, lag, 8, n);
    SAME (odd, m.out, m.in, 0, n);
    SAME (odd, m.out, m.in, 1u << 31, (1u << 31) + n);
    SAME (mirror, m.out, m.in, n - 1, n);
  }
}
