/* The bound is a variable that 'setjmp' pins, so its load cannot move.  */
/* { dg-do run { target hosted } } */
/* { dg-options "-O1" } */
#include "test.h"
#include <setjmp.h>

jmp_buf resume;
int total;

KEEP void use (int x) { total += x; }

KEEP int add_up (int *p, int m) {
  if (setjmp (resume)) return 0;
  int i = 0, s = 0;
  use (m);
#pragma loopwise trip_count min(4)
  do s += m; while (++i < (m = *p));
  use (s);
  return m;
}

int main (void) {
  int n = 4;
  CHECK (add_up (&n, 1) == 4 && total == 14);
}

/* { dg-final { scan-remarks "not assumed" } } */
