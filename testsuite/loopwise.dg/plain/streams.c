/* Loops with no sign of their length get vectors at -O2.  */
/* { dg-do run } */
#include "test.h"

KEEP void add (int *out, const int *a, const int *b, int n) {
  for (int i = 0; i < n; i++) /* { dg-optimized "versioned for vectors" "" { target { vect && gcc12+ } } } */
    out[i] = a[i] + b[i];
}

KEEP int magnitude (const int *a, unsigned n) {
  int sum = 0;
  for (unsigned i = 0; i < n; i++) /* { dg-optimized "loop vectorized" "" { target { vect && gcc12+ } } } */
    sum += __builtin_abs (a[i]);
  return sum;
}

KEEP void left (int *out, const int *in, int n) {
  for (int i = 0; i < n; i++) /* { dg-optimized "loop vectorized" "" { target { vect && gcc12+ } } } */
    out[i] = in[2 * i] + 1;
}

int main (void) {
  for (int n = 0; n < 30; n++)
    for (int at = 0; at < 10; at++) {
      int a[100], out[30];
      volatile int b[100];
      for (int i = 0; i < 100; i++)
        b[i] = a[i] = i % 2 ? i : -i;
      CHECK (magnitude (a, n) == n * (n - 1) / 2);
      left (out, a, n);
      add (a + at, a + 5, a + 50, n);
      for (int i = 0; i < n; i++) {
        CHECK (out[i] == 1 - 2 * i);
        b[at + i] = b[5 + i] + b[50 + i];
      }
      for (int i = 0; i < 100; i++)
        CHECK (a[i] == b[i]);
    }
}
