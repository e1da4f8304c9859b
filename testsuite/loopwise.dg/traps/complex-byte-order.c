/* Half of a complex number keeps the byte order of its struct.  Where an
   'unsigned' index is as wide as a pointer, stock GCC loses it too.  */
/* { dg-do run { target lp64 } } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"

struct __attribute__ ((scalar_storage_order ("big-endian"))) samples {
  _Complex int z[320];
} s = { { [7] = 3 + 5i } };

KEEP int real_sum (unsigned w, unsigned h) {
  int sum = 0;
  for (unsigned y = 0; y < h; y++)
    for (unsigned x = 0; x < w; x++) /* { dg-missed "or of a complex number with no plain address" } */
      sum += __real__ s.z[y * w + x];
  return sum;
}

KEEP void number (unsigned w, unsigned h) {
  for (unsigned y = 0; y < h; y++)
    for (unsigned x = 0; x < w; x++)
      __imag__ s.z[y * w + x] = x;
}

int main (void) {
  CHECK (real_sum (40, 8) == 3);
  number (40, 8);
  CHECK (__imag__ s.z[49] == 9);
}

/* { dg-final { scan-remarks-not "optimized: loopwise" } } */
