/* At -O3 GCC vectorises any count, so '#pragma GCC unroll' gets no split.  */
/* { dg-do compile { target vect } } */
/* { dg-options "-O3" } */

void add (int *restrict a, const int *b, int n) {
#pragma GCC unroll 8
  for (int i = 0; i < n; i++)
    a[i] += b[i];
}

/* { dg-missed "not split: it would save too little" "" 0 } */
/* { dg-final { scan-remarks "loop vectorized" } } */
/* { dg-final { scan-remarks-not "and a remainder" } } */
