/* Counters that could step over their bound or the end of their type.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { unsigned a[256], result; } m;

TWIN (void, inclusive, (unsigned *a, unsigned first, unsigned last), { /* { dg-optimized "widened .*, when" "" { target lp64 } } */
  for (unsigned i = first; i <= last; i++)
    a[i] += 1;
})

TWIN (unsigned, by_four, (unsigned *a, unsigned n), { /* { dg-optimized "widened .*, when" "" { target lp64 } } */
  unsigned i;
  for (i = 0; i < n; i += 4)
    a[i] += 1;
  return i;
})

TWIN (unsigned, down_by_two, (unsigned *a, unsigned top, unsigned floor), { /* { dg-optimized "widened .*, when" "" { target lp64 } } */
  unsigned i;
  for (i = top; i > floor; i -= 2)
    a[i] += 1;
  return i;
})

/* From 250 on, this goes round until it lands on 255.  */
TWIN (unsigned, leaps, (unsigned *a, uint8_t first, uint8_t end), { /* { dg-optimized "widened .*, when" } */
  uint8_t i;
  for (i = first; i < end; i += 7)
    a[i] += 1;
  return i;
})

/* Only the break ends this if N is above 255.  */
TWIN (unsigned, narrower_than_bound, (unsigned *a, int n), { /* { dg-optimized "widened .*, when" } */
  uint8_t i;
  for (i = 0; i < n; i++)
    if (++a[i] == 3)
      break;
  return i;
})

PLAIN int main (void) {
  FROM_TO (i, 0, 255) {
    SAME (inclusive, m.a, 3, i);
    SAME (m.result = by_four, m.a, i);
    SAME (m.result = down_by_two, m.a, i, 1);
    SAME (m.result = leaps, m.a, 2, i);
    SAME (m.result = narrower_than_bound, m.a, i);
    SAME (m.result = narrower_than_bound, m.a, 256 + i);
  }
}
