/* GCC moves the conversion out of the loop, and after unswitching back behind
   its test.  A second copy of the loop would keep it outside.  GCC 11 leaves
   it there by itself.  */
/* { dg-do run { target { x86_64 && posix && gcc12+ } } } */
/* { dg-additional-options "-lm" } */

/* At lower levels GCC does not unswitch, and goes wrong by itself.  */
#pragma GCC optimize("O3")

#include "test.h"
#include <fenv.h>

struct state { unsigned key; };
float gain;

KEEP void mix (struct state *s, unsigned *q, unsigned from, unsigned to, int armed) {
  for (unsigned i = from; i != to; i++, q++) { /* { dg-missed "might compute .*gain" "" { target gcc15- } } */
    *q += (100 / s->key + *q) & 7;
    *q = armed ? (int) gain : *q >> 1;
  }
}

KEEP void scale (struct state *s, unsigned *q, unsigned n, float by, int armed) {
  int factor = (int) by;
  for (unsigned i = 0; i < n; i++) /* { dg-optimized "versioned" } */
    q[i] = armed ? q[i] * factor + s->key : q[i] + s->key;
}

int main (void) {
  struct state s = { 50 };
  unsigned data[64] = { 8 };
  gain = __builtin_nanf ("");
  feclearexcept (FE_INVALID);
  mix (&s, data, 0, 64, 0);
  CHECK (data[0] == 5 && !fetestexcept (FE_INVALID));
  scale (&s, data, 64, 3, 1);
  CHECK (data[0] == 65);
}
