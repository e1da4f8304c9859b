/* niter counts this loop through many wraps, where the core's formula does not
   apply.  Under -fchecking the two must not be held against each other.  */
/* { dg-do run } */
/* { dg-options "-fchecking=2 -fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { unsigned char a[256]; int sum; } m;

TWIN (void, round_about, (const unsigned char *a, int *sum), { /* { dg-optimized "versioned to keep" } */
  for (unsigned char i = 0; i != 4; i += 7)
    *sum += a[i];
})

PLAIN int main (void) {
  SCRAMBLE (m.a);
  SAME (round_about, m.a, &m.sum);
}
