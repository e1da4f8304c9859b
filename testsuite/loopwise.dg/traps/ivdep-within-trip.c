/* No dependence is carried, so the pragma is true; but the second statement
   reads what the first has written, and GCC would swap them.  */
/* { dg-do run } */
#include "test.h"

struct source { unsigned char *in; int n, step; };

KEEP void triple (struct source *s, unsigned char *q) {
#pragma GCC ivdep
  for (int i = 0; i < s->n; i++, q += s->step) {
    q[0] = s->in[i * s->step] * 3;
    q[1] = s->in[i * s->step + 1] * 3;
  }
}

/* Unrolling would put such statements side by side.  */
KEEP void by_short_loop (unsigned *out, unsigned *in, long n) {
#pragma GCC ivdep
  for (long i = 0; i < n; i++)
    for (int k = 0; k < 3; k++) /* { dg-bogus "by unrolling" } */
      out[4 * i + k] = in[4 * i + k] * in[4 * i + k] + 1;
}

int main (void) {
  unsigned char a[200] = { 1 };
  struct source s = { a, 64, 3 };
  triple (&s, a + 1);
  CHECK (a[1] == 3 && a[2] == 9);
}
