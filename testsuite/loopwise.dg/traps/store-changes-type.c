/* Each trip turns into a float what the trip before it read as an int.  */
/* { dg-do run { target hosted } } */
#include "test.h"

/* GCC's own vectoriser gets this wrong at -O3.  */
#pragma GCC optimize "O2"

KEEP int retype (float *out, const int *in, int n) {
  int s = 0;
#pragma GCC unroll 8
  for (int i = 0; i < n; i++) {
    out[i] = 1.0f;
    s += in[i];
  }
  return s;
}

int main (void) {
  int *p = __builtin_malloc (100 * sizeof (int));
  for (int ahead = 1; ahead < 20; ahead++) {
    for (volatile int i = 0; i < 100; i++)
      p[i] = 1;
    CHECK (retype ((float *) p, p + ahead, 64) == 64);
  }
}

/* { dg-final { scan-remarks "versioned for vectors" { target { vect && gcc12+ } } } } */
