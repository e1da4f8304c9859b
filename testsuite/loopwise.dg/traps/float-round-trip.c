/* Side by side, a rounding to float and its widening look like no change to
   GCC 11 and 12.  */
/* { dg-do run } */
#include "test.h"

KEEP void by_channel (double *out, double *in, float *state, unsigned long n, unsigned long channels) {
  for (unsigned long i = 0; i < n; i++)
    for (unsigned long c = 0; c < channels; c++) { /* { dg-optimized "to unroll it" } */
      state[c] += in[i * channels + c];
      out[i * channels + c] = state[c];
    }
}

KEEP void by_cells (float *out, double *in, double *last, int n) {
  for (int i = 0; i < n; i++) {
    last[0] = (float) in[i];
    last[1] = (float) in[i + 1];
    out[i] = (float) last[0] * 2;
  }
}

int main (void) {
  double in[65], out[16], last[2];
  float state[2] = { 0 }, twice[64];
  for (int i = 0; i < 65; i++)
    in[i] = 0.1;
  by_channel (out, in, state, 8, 2);
  CHECK (out[0] == (double) 0.1f && out[1] == (double) 0.1f);
  for (int n = 1; n <= 64; n++) {
    by_cells (twice, in, last, n);
    CHECK (last[0] == (double) 0.1f && last[1] == (double) 0.1f);
  }
}
