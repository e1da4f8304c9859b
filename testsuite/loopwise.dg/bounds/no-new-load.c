/* What a check protects is not read by the guard unless the check passes.  */
/* { dg-do run } */
/* { dg-options "-O2 -fno-tree-ch -fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { uint8_t a[64], *base; int result; } m;

TWIN (int, fill, (uint8_t *const *base, int first, int limit, int n), { /* { dg-optimized "versioned to keep '.base' in registers and to drop 1 check" } */
  int i = 0;
  do {
    if (first + i >= limit)
      return -1;
    (*base)[i] += 1;
  } while (++i < n);
  return 0;
})

PLAIN int main (void) {
  m.base = m.a;
  FROM_TO (n, 1, 40) FROM_TO (limit, -2, 42)
    SAME (m.result = fill, limit > 0 ? &m.base : 0, 0, limit, n);
}
