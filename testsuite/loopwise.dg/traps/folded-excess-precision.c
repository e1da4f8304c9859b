/* Without its test the sum would stay in a register, with excess precision.  */
/* { dg-do run { target x86_64 } } */
/* { dg-options "-O3 -mfpmath=387" } */
/* { dg-final { scan-remarks "not folded: without .* GCC might round a value with excess precision" } } */
#include "test.h"

KEEP void add (float *restrict total, const float *restrict x, unsigned n, unsigned stop) {
  for (unsigned i = 0; i < n; i++) {
    if (i == stop)
      break;
    if (i < stop)
      *total += x[i];
  }
}

int main (void) {
  float total = 0, x[4] = { 1, 2, 3, 4 };
  add (&total, x, 4, 3);
  CHECK (total == 6);
}
