/* A loop whose step is a variable is counted where that is 1.  */
/* { dg-do run } */
/* { dg-options "-O3 -fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

struct buffer { int n; unsigned char *data; };
static struct { struct buffer b; unsigned char a[100]; } m;

TWIN (void, every, (struct buffer *b, int step), { /* { dg-optimized "versioned .*step == 1" } */
  for (int i = 0; i < b->n; i += step)
    b->data[i] += 3;
})

PLAIN int main (void) {
  m.b.data = m.a;
  for (m.b.n = 0; m.b.n <= 100; m.b.n++)
    FROM_TO (step, 1, 4)
      SAME (every, &m.b, step);
}
