/* Division, minimum, maximum, magnitude and extension of a counter.  */
/* { dg-do run } */
/* { dg-options "-O2" } */
#include "test.h"

int countdown;
long long total;
KEEP int stop (void) { return countdown-- == 0; }
KEEP void use (long long value) { total = total * 3 + value; }

KEEP void by_bound (int n) {
  for (int i = 0; i < n; i++) { use (i % n); use (i / n); }
}

KEEP void ring (unsigned n) {
  for (unsigned i = 0; i < n; i++) use ((i + 1) % n);
}

KEEP void laps (int n, int k) {
  if (k < 0 || k > n) return;
  for (int i = 0; i < n; i++) use ((i + k) / n);
}

KEEP unsigned after_all (unsigned n) {
  unsigned i = 0;
  if (n == 0) return 0;
  while (i < n) use (i++);
  return i % n + 10 * (i / n);
}

KEEP unsigned clamped (unsigned lo, unsigned hi) {
  unsigned i = lo;
  if (lo > hi) return 0;
  while (i != hi && !stop ()) i++;
  use (i < hi ? i : hi);
  return i > lo ? i : lo;
}

KEEP int distances (int lo, int hi) {
  int i = lo;
  if (lo > hi) return 0;
  while (i != hi && !stop ()) i++;
  return __builtin_abs (i - lo) + 100 * __builtin_abs (i - hi);
}

KEEP long long extended (int n) {
  long long i = 0;
  if (n < 0) return 0;
  while (i != n && !stop ()) i++;
  return (int) i;
}

KEEP unsigned masked (unsigned char n) {
  unsigned i = 0;
  while (i != n && !stop ()) i++;
  return (unsigned char) i;
}

#define USED(...) (total = 0, (__VA_ARGS__), total)
#define STOPPING(at, ...) (countdown = (at), (__VA_ARGS__))

int main (void) {
  CHECK (USED (by_bound (3)) == 27 + 2 * 3);
  CHECK (USED (ring (3)) == 9 + 2 * 3 + 0 && USED (ring (1)) == 0);
  CHECK (USED (laps (3, 2)) == 3 + 1 && USED (laps (2, 2)) == 3 + 1);
  CHECK (after_all (4) == 10);
  CHECK (STOPPING (2, clamped (3, 9)) == 5 && STOPPING (-1, USED (clamped (3, 9))) == 9);
  CHECK (STOPPING (2, distances (-3, 4)) == 502 && STOPPING (-1, distances (-3, 4)) == 7);
  CHECK (STOPPING (5, extended (9)) == 5 && STOPPING (-1, masked (255)) == 255);
}

/* { dg-final { scan-dump-not " % | / |MIN_EXPR|MAX_EXPR|ABS_EXPR" "lw-indvars" } } */
/* { dg-final { scan-remarks "folded '.i . 1. % n' at line \[0-9\]+ to a conditional subtraction" } } */
/* { dg-final { scan-remarks "to a negation" } } */
/* { dg-final { scan-remarks "folded the extension of" } } */
