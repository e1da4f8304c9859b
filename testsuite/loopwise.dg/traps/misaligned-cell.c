/* An access that never runs claims an alignment that the address lacks.  */
/* { dg-do run } */
/* { dg-options "-O3 -Wno-psabi" } */
#include "test.h"

typedef int v4 __attribute__ ((vector_size (16)));
typedef int v4u __attribute__ ((vector_size (16), aligned (4)));

KEEP int mix (int *p, long a, long b, v4 *out, const char *restrict use, int n) {
  v4u *q = (v4u *) (p + 4 * a) + b;
  v4 first = *q;
  if (b > 3) /* Keeps GCC from reusing FIRST.  */
    n = n / b + n % a;
  for (int i = 0; i < n; i++) { /* { dg-missed "not versioned: no test can show" } */
    if (use[i])
      out[i] += (*(v4 (*)[8]) p)[a + b];
    *q = out[i];
  }
  return (first + *q)[0];
}

v4 out[64] = { [63] = { 7 } };
char use[64];
int buffer[40] __attribute__ ((aligned (16))) = { [5] = 2 };

int main (void) { CHECK (mix (buffer + 1, 1, 0, out, use, 64) == 9); }
