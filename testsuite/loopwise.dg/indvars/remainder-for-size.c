/* At -Os there is no vector loop for a bound to spare, so none is given.  */
/* { dg-do compile } */

#define SCALE {                                                               \
  int i = 0;                                                                  \
  for (; i + 4 <= n; i += 4)                                                  \
    a[i] *= 3, a[i + 1] *= 3, a[i + 2] *= 3, a[i + 3] *= 3;                   \
  for (; i < n; i++)                                                          \
    a[i] *= 3; }

void fast (int *a, int n) SCALE /* { dg-optimized "at most 3 times" } */

__attribute__ ((optimize ("Os"))) void small (int *a, int n) SCALE

/* { dg-final { scan-remarks-times "remainder loop" 1 } } */
