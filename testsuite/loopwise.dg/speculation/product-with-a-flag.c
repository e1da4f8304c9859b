/* While 'on' is false the program does not depend on 'from', which may then
   have no value.  So no guard tests it.  */
/* { dg-do run } */
/* { dg-options "-O3 -fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"

KEEP unsigned sum (const unsigned *in, int n, unsigned from, _Bool on) {
  unsigned total = 0;
  for (int i = 0; i < n; i++) /* { dg-bogus "loopwise: widened" "" { target gcc12 } } */
    total += in[on * (from + i)];
  return total;
}

int main (void) {
  static const unsigned in[] = { 1, 2, 3, 4, 5, 6 };
  CHECK (sum (in, 4, 2, 1) == 18 && sum (in, 4, -2, 0) == 4);
}
