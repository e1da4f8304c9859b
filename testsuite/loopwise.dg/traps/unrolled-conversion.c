/* Once the short loop is gone the conversion is invariant, and GCC would hoist
   it out of its test.  */
/* { dg-do run { target { x86_64 && hosted } } } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize ("O2")

#include "test.h"

KEEP void scale (int *restrict out, const float *restrict gain, const int *restrict wanted, int n) {
  float g[3] = { gain[0], gain[1], gain[2] };
  for (int i = 0; i < n; i++) /* { dg-missed "not versioned: this GCC might compute a floating-point value, which can trap" "" { target gcc12 } } */
    if (wanted[i]) {
      int v = out[i];
      for (int k = 0; k < 3; k++) /* { dg-optimized "flattened by unrolling all 3 trips" } */
        v = v * v + (int) g[k];
      out[i] = v;
    }
}

int main (void) {
  enum { INVALID = 1 };
  float gain[3] = { __builtin_nanf (""), 1e30f, 1 };
  int out[40] = { 0 }, wanted[40] = { 0 };
  __builtin_ia32_ldmxcsr (__builtin_ia32_stmxcsr () & ~INVALID);
  scale (out, gain, wanted, 40);
  CHECK (!(__builtin_ia32_stmxcsr () & INVALID));
}
