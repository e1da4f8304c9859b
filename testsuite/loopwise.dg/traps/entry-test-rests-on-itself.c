/* The row's length in bytes equals 8 * (w - 5) only once the entry test has passed.  */
/* { dg-do run { target lp64 } } */
/* { dg-options "-O3 -fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"

KEEP void rows (long *out, const long *in, unsigned h, unsigned w, unsigned offset) {
  for (unsigned y = 0; y < h; y++) { /* { dg-optimized "flattened 2 loops" } */
    long *begin = out + y * (w - 5), *end = begin + w;
    unsigned x = 5;
    for (long *p = begin + x; p < end; p++, x++)
      *p = in[x + offset] + 3;
    in += w - 5;
  }
}

int main (void) {
  long out[16] = { 0 }, in[16] = { [7] = 1 };
  rows (out, in, 1, 2, 0);
  CHECK (out[5] == 0);
  rows (out, in, 2, 8, 1);
  CHECK (out[5] == 3 && out[6] == 4 && out[10] == 3 && out[11] == 0);
}
