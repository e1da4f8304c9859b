/* A nest that cannot flatten is widened behind one guard.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off -fplugin-arg-loopwise-count-guards=guards" } */
#include "../guard/aux/twin.h"

static struct { unsigned a[256], b[256], c[256]; } m;
unsigned long guards[2];

TWIN (void, product, (unsigned *restrict c, const unsigned *a, const unsigned *b, unsigned n), { /* { dg-optimized "widened .*, when" "" { target lp64 } } */
  for (unsigned i = 0; i < n; i++)
    for (unsigned j = 0; j < n; j++) {
      unsigned sum = 0;
      for (unsigned k = 0; k < n; k++)
        sum += a[i * n + k] * b[k * n + j];
      c[i * n + j] = sum;
    }
})

TWIN (void, transpose, (unsigned *restrict c, const unsigned *a, int n), { /* { dg-optimized "widened .*, when" } */
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      c[(uint8_t) (i * n + j)] = a[(uint8_t) (j * n + i)];
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (n, 0, 16) {
    guards[0] = guards[1] = 0;
    SAME (product, m.c, m.a, m.b, n);
    CHECK (guards[0] <= 1 && guards[1] == 0);
  }
  FROM_TO (n, -1, 20)
    SAME (transpose, m.c, m.a, n);
}
