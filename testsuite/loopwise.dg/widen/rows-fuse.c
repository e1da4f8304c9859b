/* The widened nest still suits GCC's unroll-and-jam.  */
/* { dg-do run } */
/* { dg-options "-O3" } */
#include "../guard/aux/twin.h"

static struct { unsigned a[144], b[144], c[144]; } m;

TWIN (void, product, (unsigned *restrict c, const unsigned *a, const unsigned *b, unsigned n), { /* { dg-optimized "widened" "" { target { x86_64 && lp64 } } } */
  for (unsigned i = 0; i < n; i++)
    for (unsigned k = 0; k < n; k++)
      for (unsigned j = 0; j < n; j++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
})

int main (void) {
  SCRAMBLE (m);
  FROM_TO (n, 0, 12) SAME (product, m.c, m.a, m.b, n);
}

/* { dg-final { scan-remarks "applying unroll and jam" { target { x86_64 && lp64 && gcc12 } } } } */
