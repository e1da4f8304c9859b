/* An intrinsic that touches no memory stays in its place, with its effect on
   the Q flag, and the nest around it is transformed.  */
/* { dg-do run { target arm-*-* } } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"
#include <arm_acle.h>

struct block { int n, sum; int *data; };
static struct { struct block b; int a[20], saturated; } m;

TWIN (int, clip, (struct block *b), { /* { dg-optimized "versioned to keep .*b->sum" } */
  __set_saturation_occurred (0);
  for (int i = 0; i < b->n; i++)
    {
      b->data[i] = __ssat (b->data[i], 8);
      b->sum = __qadd (b->sum, b->data[i]);
    }
  return __saturation_occurred ();
})

PLAIN int main (void) {
  m.b.data = m.a;
  FROM_TO (i, 0, 19)
    m.a[i] = i * 11;
  for (m.b.n = 0; m.b.n <= 20; m.b.n++)
    SAME (m.saturated = clip, &m.b);
}
