/* The inner count follows the outer counter.  If GCC splits the outer loop at the
   test of that count, a `do' loop with a bound of zero runs more than once.  */
/* { dg-do run } */
/* { dg-options "-O3 -fplugin-arg-loopwise-check=warn -fdump-tree-lsplit-details" } */
#include "test.h"

KEEP void triangle (unsigned long n, int *p) {
  unsigned long i = 0;
  do {
    unsigned long j = 0;
#pragma loopwise trip_count min(5)
    do
      p[j] += 3;
    while (j++ != i);
  } while (++i < n);
}

KEEP void triangle_or_none (unsigned long n, int *p) {
  unsigned long i = 0;
  do {
#pragma loopwise trip_count min(5)
    for (unsigned long j = 0; j < i; j++)
      p[j] += 3;
  } while (++i < n);
}

int cells[80];

int main (void) {
  triangle (0, cells);
  triangle_or_none (0, cells);
  CHECK (cells[0] == 3 && cells[1] == 0);
}

/* { dg-output ".*loop ran 1 times, but min\\(5\\) was promised" } */
/* { dg-final { scan-dump-not "split point: if \\(trips" "lsplit" } } */
