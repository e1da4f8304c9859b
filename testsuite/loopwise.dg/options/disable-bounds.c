/* 'disable=bounds' turns that off, and leaves the rest of versioning on.  */
/* { dg-do compile } */
/* { dg-options "-O2 -ftree-vectorize -fvect-cost-model=very-cheap -fplugin-arg-loopwise-cost-model=off -fplugin-arg-loopwise-disable=bounds" } */

struct buffer { int n, size; unsigned char *data; };

void brighten (struct buffer *b) {
#pragma GCC unroll 32
  for (int i = 0; i < b->n; i++) /* { dg-optimized "versioned to keep" } */
    b->data[i] += 3;
}

int sum (const int *a, int n, int size) {
  int sum = 0;
  for (int i = 0; i < n; i++) {
    if (i >= size)
      __builtin_abort ();
    sum += a[i];
  }
  return sum;
}

/* { dg-final { scan-remarks-not "to drop" } } */
