/* An index that its type or a mask bounds has a range for the guard to test.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

struct tally { int n, total; };
static struct { int below[256]; struct tally t; int above[256]; unsigned char in[64]; } m;

TWIN (void, by_byte, (struct tally *t, int *bins, const unsigned char *in), { /* { dg-optimized "versioned to keep .*t->total" } */
  for (int i = 0; i < t->n; i++)
    bins[in[i]] &= 15, t->total += i;
})

TWIN (void, by_signed_byte, (struct tally *t, int *bins, const signed char *in), { /* { dg-optimized "versioned to keep .*t->total" } */
  for (int i = 0; i < t->n; i++)
    bins[in[i]] &= 15, t->total += i;
})

TWIN (void, by_mask, (struct tally *t, int *bins, const unsigned char *in), { /* { dg-optimized "versioned to keep .*t->total" } */
  for (int i = 0; i < t->n; i++)
    bins[63 - (in[i] * 5 & 63)] &= 15, t->total += i;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  m.t.n = 64, m.t.total = 1000;
  m.in[1] = 0, m.in[2] = 255, m.in[3] = 127, m.in[4] = 128, m.in[5] = 51;
  FROM_TO (at, 0, 258)
    {
      int *bins = (int *) &m + at;
      SAME (by_byte, &m.t, bins, m.in);
      SAME (by_signed_byte, &m.t, bins + 128, (signed char *) m.in);
      SAME (by_mask, &m.t, bins + 100, m.in);
    }
}
