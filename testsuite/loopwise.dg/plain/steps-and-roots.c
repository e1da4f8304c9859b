/* Strides from the caller are likely to be 1, and a square root has vectors.  */
/* { dg-do run } */
/* { dg-options "-fno-math-errno" } */
#include "../guard/aux/twin.h"

static struct { int x[128], y[128]; float f[40]; } m;

TWIN (void, axpy, (int *y, const int *x, int n, int to, int from), { /* { dg-optimized "for vectors, when .*== 1" "" { target { vect && gcc12+ } } } */
  for (int i = 0; i < n; i++)
    y[i * to] ^= x[i * from];
})

KEEP void roots (float *f, int n) {
  for (int i = 0; i < n; i++) /* { dg-optimized "loop vectorized" "" { target { x86_64 && gcc12+ } } } */
    f[i] = __builtin_sqrtf (f[i]);
}

PLAIN int main (void) {
  SCRAMBLE (m.x);
  FROM_TO (n, 0, 40) FROM_TO (to, 0, 3) FROM_TO (from, 0, 3)
    SAME (axpy, m.y, m.x, n, to, from);
  FROM_TO (i, 0, 39) m.f[i] = i * i;
  roots (m.f, 39);
  FROM_TO (i, 0, 38) CHECK (m.f[i] == i);
  return 0;
}
