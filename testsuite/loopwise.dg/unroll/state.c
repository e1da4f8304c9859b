/* A short loop is unrolled, and its state then lives in registers.  */
/* { dg-do run } */
#include "test.h"

struct cascade { unsigned gain[6], held[6]; };

KEEP void smooth (struct cascade *f, unsigned *x, long n) {
  for (long i = 0; i < n; i++) { /* { dg-optimized "versioned to keep 'f->held.0.'" } */
    unsigned v = x[i];
    for (int s = 0; s < 6; s++) /* { dg-optimized "flattened by unrolling all 6 trips" } */
      v = f->held[s] += (v - f->held[s]) * f->gain[s] >> 8;
    x[i] = v;
  }
}

KEEP void expected (volatile struct cascade *f, volatile unsigned *x, long n) {
  for (long i = 0; i < n; i++) {
    unsigned v = x[i];
    for (int s = 0; s < 6; s++) {
      v = f->held[s] + ((v - f->held[s]) * f->gain[s] >> 8);
      f->held[s] = v;
    }
    x[i] = v;
  }
}

union room { struct cascade f; unsigned all[64]; };

int main (void) {
  /* The samples start in the state, and then clear of it.  */
  for (int at = 0; at < 16; at++)
    for (int n = 0; n < 40; n++) {
      union room a, b;
      for (int i = 0; i < 64; i++)
        a.all[i] = b.all[i] = i * 2654435761u >> 20;
      smooth (&a.f, a.all + at, n);
      expected (&b.f, b.all + at, n);
      CHECK (!__builtin_memcmp (&a, &b, sizeof a));
    }
}
