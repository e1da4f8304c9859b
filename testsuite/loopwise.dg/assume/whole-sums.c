/* The default cost model of -O2 vectorises a reduction over whole vectors.  */
/* { dg-do run } */
#include "../guard/aux/twin.h"

static struct { int in[96], result; } m;

TWIN (int, sum, (const int *in, int n), { /* { dg-optimized "loop vectorized" "" { target { vect && gcc12+ } } } */
  int s = 0;
  _Pragma ("loopwise trip_count min(16) multiple(16)")
  for (int i = 0; i < n; i++)
    s += in[i] >> 8;
  return s;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (blocks, 1, 6)
    SAME (m.result = sum, m.in, 16 * blocks);
}
