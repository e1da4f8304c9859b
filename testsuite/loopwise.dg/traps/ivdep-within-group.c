/* No dependence is carried, so the pragma is true; but the second statement
   reads what the first has written.  The steps are constant, so GCC would load
   both elements first, and the guard still has to test the two streams.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"

struct source { unsigned char *in; int n; };

KEEP void cross (struct source *s, unsigned char *q) {
#pragma GCC ivdep
  for (int i = 0; i < s->n; i++, q += 2) {
    q[0] = s->in[i * 2 + 1] + 1;
    q[1] = s->in[i * 2] + 1;
  }
}

int main (void) {
  static unsigned char a[128];
  struct source s = { a, 64 };
  cross (&s, a);
  for (int i = 0; i < 128; i++)
    CHECK (a[i] == 1 + i % 2);
}

/* { dg-final { scan-remarks "loopwise: versioned" } } */
