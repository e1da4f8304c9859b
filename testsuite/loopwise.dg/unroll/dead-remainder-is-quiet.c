/* Unrolling shows that the second loop never runs.  That brings no warning, and
   a loop that does overflow keeps its own.  */
/* { dg-do compile } */
/* { dg-options "-O3 -fplugin-arg-loopwise-cost-model=off" } */

void groups (unsigned *q, const unsigned *p, int stride) {
  int i;
  unsigned at = 0;
  for (i = 0; 20 - i >= 4; i += 4) { /* { dg-optimized "flattened by unrolling all 5 trips" } */
    for (short u = 0; u < 3; u++)
      q[u] += p[at + u];
    q += stride, at += stride;
  }
  for (; i < 20; i++) { /* { dg-bogus "invokes undefined behavior" } */
    q[0] += p[at] * p[0];
    q += stride, at += stride;
  }
}

int table[40];
void overflows (unsigned *q, const unsigned *p, int stride) {
  for (int i = 0; i < 5; i++) /* { dg-optimized "flattened by unrolling all 5 trips" } */
    q[i * stride] += p[i * stride] * p[i] + p[i + 9];
  for (int i = 0; i < 50; i++) /* { dg-message "within this loop" } */
    table[i] += i; /* { dg-warning "iteration 40 invokes undefined behavior" } */
}
