/* The guard takes over a test of the counter whose failure does not return.
   It holds exactly when no trip would fail.  */
/* { dg-do run { target hosted } } */
/* { dg-options "-O3 -fplugin-arg-loopwise-cost-model=off -fplugin-arg-loopwise-count-guards=sides" } */
#include "../guard/aux/sides.h"
#include "../guard/aux/twin.h"
#include <setjmp.h>

static struct { uint8_t a[600]; int failed_at; } m;
static jmp_buf way_out;

__attribute__ ((noipa, noreturn)) static void fail (int at) { m.failed_at = at + 1; longjmp (way_out, 1); }

TWIN (void, below, (uint8_t *a, int n, int first, int limit), { /* { dg-optimized "versioned to drop 1 check" } */
  for (int i = 0; i < n; i++) {
    if (i + first >= limit)
      fail (i);
    a[i] += 3;
  }
})

TWIN (void, above, (uint8_t *a, int n, int first, int limit), { /* { dg-optimized "versioned to drop 1 check" } */
  for (int i = 0; i < n; i++) {
    if (first - 2 * i < limit)
      fail (i);
    a[i] += 3;
  }
})

TWIN (void, wrapping, (uint8_t *a, int n, int first, int limit), { /* { dg-optimized "versioned to drop 1 check" } */
  for (int i = 0; i < n; i++) {
    if ((unsigned) first + i >= (unsigned) limit)
      fail (i);
    a[i] += 3;
  }
})

TWIN (void, different, (uint8_t *a, int n, int first, int limit), { /* { dg-optimized "versioned to drop 1 check" } */
  for (int i = 0; i < n; i++) {
    if ((unsigned) first + i == (unsigned) limit)
      fail (i);
    a[i] += 3;
  }
})

typedef void function (uint8_t *, int, int, int);

PLAIN static void run (function *f, function *twin, int n, int first, int limit) {
  if (!setjmp (way_out))
    f (m.a, n, first, limit);
}

PLAIN static void run_plain (function *f, function *twin, int n, int first, int limit) {
  run (twin, f, n, first, limit);
}

PLAIN static void compare (function *f, function *twin) {
  FROM_TO (n, -1, 40) FROM_TO (first, -45, 45) FROM_TO (limit, -3, 3) {
    SAME (run, f, twin, n, first, limit);
    FAST_IF (!m.failed_at , run (f, twin, n + (n == 1), first, limit));
    m.failed_at = 0;
  }
}

PLAIN int main (void) {
  compare (below, below_plain);
  compare (above, above_plain);
  compare (wrapping, wrapping_plain);
  compare (different, different_plain);
}
