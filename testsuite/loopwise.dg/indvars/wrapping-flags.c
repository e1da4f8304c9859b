/* Under -fno-strict-overflow, signed counters and pointers may wrap.  */
/* { dg-do run } */
/* { dg-options "-O2 -fno-strict-overflow" } */
#include "test.h"

int countdown;
KEEP int stop (void) { return countdown-- == 0; }

KEEP int wraps (int lo, int hi) {
  int i;
  for (i = lo; i <= hi; i++) if (stop ()) break;
  return i < lo;
}

KEEP int pointer_wraps (char *from) {
  char *p = from;
  while (!stop ()) p += 16;
  return (__UINTPTR_TYPE__) p < (__UINTPTR_TYPE__) from;
}

KEEP int magnitude_wraps (int lo) {
  int i = lo;
  while (i < 0 && !stop ()) i++;
  return __builtin_abs (i) < lo + 1;
}

KEEP int cannot_wrap (int lo, int hi) {
  int i;
  for (i = lo; i != hi && i < 100; i++) /* { dg-optimized "folded .* to (false|true)" } */
    if (stop ()) break;
  return i < lo;
}

int main (void) {
  countdown = 3;
  CHECK (wraps (__INT_MAX__ - 1, __INT_MAX__));
  countdown = 3;
  CHECK (pointer_wraps ((char *) -32));
  countdown = 0;
  CHECK (magnitude_wraps (-__INT_MAX__ - 1));
  CHECK (!cannot_wrap (1, 5));
}
