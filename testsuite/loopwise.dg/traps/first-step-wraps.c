/* The counter leaps over the end of its type, and comes round to its bound.
   Only niter's count is right, which is no sign of a fault.  */
/* { dg-do run } */
/* { dg-options "-O2 -fchecking -fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"

KEEP void add (unsigned long long *total, const unsigned *key) {
  for (unsigned i = 2; i > 1; i -= 3) /* { dg-missed "walks over no array|give loops no vectors" } */
    *total += *key & 7;
}

int main (void) {
  unsigned long long total = 0;
  unsigned key = 10;
  add (&total, &key);
  CHECK (total == 2 * 1431655766ull);
}
