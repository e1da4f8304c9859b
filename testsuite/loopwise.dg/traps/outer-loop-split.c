/* The guard of the inner loop tests the outer loop's counter.  If GCC splits the
   outer loop there, a `do' loop with a bound of zero runs more than once.  */
/* { dg-do run } */
/* { dg-options "-O3 -fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"

struct image { unsigned w; int *to, *from; };
volatile int rows_run;

KEEP void rows (struct image *s, unsigned h) {
  unsigned y = 0;
  do {
    rows_run += 1;
    for (unsigned x = 0; x < s->w; x++) /* { dg-optimized "versioned" } */
      s->to[y * s->w + x] = s->from[y * (s->w + 2) + x] + 1;
  } while (++y < h);
}

int to[200], from[200];

int main (void) {
  struct image s = { 20, to, from };
  rows (&s, 0);
  CHECK (rows_run == 1 && to[19] == 1 && to[20] == 0);
  rows (&s, 3);
  CHECK (rows_run == 4 && to[59] == 1 && to[60] == 0);
}
