/* A variable that lives for one trip is not kept in a register, which would be
   loaded before its life and stored after it.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
/* { dg-final { scan-remarks-not "to keep .*'t'.* in (a )?register" } } */
#include "test.h"

struct buffer { unsigned char *data; int n; };

KEEP void twice (int *t) { *t *= 2; }

KEEP void ramp (struct buffer *b, int doubled) {
  for (int i = 0; i < b->n; i++) { /* { dg-optimized "versioned" } */
    int t = i;
    if (doubled)
      twice (&t);
    b->data[i] = 1;
    b->data[i] += t;
  }
}

int main (void) {
  unsigned char data[50];
  struct buffer b = { data, 50 };
  for (int doubled = 0; doubled < 2; doubled++) {
    ramp (&b, doubled);
    for (int i = 0; i < 50; i++)
      CHECK (data[i] == 1 + (i << doubled));
  }
}
