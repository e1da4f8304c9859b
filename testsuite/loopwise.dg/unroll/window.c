/* Two short loops go, one after the other, and the loop around them gets vectors.  */
/* { dg-do run } */
#include "test.h"

KEEP void blur (short *out, const short *in, long w) {
  for (long x = 1; x < w - 1; x++) { /* { dg-optimized "loop vectorized" "" { target { vect && gcc12+ && lp64 } } } */
    int sum = 0;
    for (int y = 0; y < 3; y++) /* { dg-optimized "flattened by unrolling all 3 trips" } */
      for (int k = -1; k <= 1; k++)
        sum += in[y * w + x + k];
    out[x] = sum >> 3;
  }
}

int main (void) {
  short in[150], out[50];
  for (int i = 0; i < 150; i++)
    in[i] = 8 * i;
  for (int w = 0; w <= 50; w++) {
    blur (out, in, w);
    for (int x = 1; x < w - 1; x++)
      CHECK (out[x] == 9 * (w + x));
  }
}
