/* Hand-unrolled kernels with remainder loops.  */
/* { dg-do compile } */
/* { dg-options "-O3" } */
#include <stddef.h>
#define R8(X) X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7)
#define R4(X) X(0) X(1) X(2) X(3)
#define KERNEL(name, T, I, N, R, S) void name (T *d, const T *a, const T *b, T g, I n) { I i = 0; \
  for (; i + N <= n; i += N) { R (S) } for (; i < n; i++) { S (0) } }
#define ADD(k) d[i + k] = a[i + k] + b[i + k];
#define AXPY(k) d[i + k] += g * a[i + k];
#define MAC(k) d[i + k] += a[i + k] * b[i + k];
#define GAIN(k) d[i + k] = a[i + k] * g >> 8;
KERNEL (add, float, int, 8, R8, ADD)
KERNEL (axpy, float, size_t, 8, R8, AXPY)
KERNEL (mac, int, int, 4, R4, MAC)
KERNEL (gain, short, size_t, 8, R8, GAIN)

/* { dg-final { scan-remarks-times "at most 7 times" 3 } } */
/* { dg-final { scan-remarks-times "at most 3 times" 1 } } */
