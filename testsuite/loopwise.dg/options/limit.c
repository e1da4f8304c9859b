/* Once 'limit' is used up, each pass says so and leaves its loop alone.  */
/* { dg-do compile } */
/* { dg-options "-fplugin-arg-loopwise-limit=1 -fplugin-arg-loopwise-cost-model=off" } */
#include <loopwise.h>

int quarters (int a, int b) {
  LOOPWISE_ASSUME (a % 4 == 0);
  LOOPWISE_ASSUME (b % 4 == 0);
  return a % 4 + b % 4;
}

struct buffer { unsigned char *data; int n; };

void toggle (struct buffer *b) {
  for (int i = 0; i < b->n; i++) /* { dg-missed "not versioned: the file has had all the changes that 'limit' allows" } */
    b->data[i] ^= 1;
}

void scale (int *a, int n) {
  int i = 0;
  for (; i + 4 <= n; i += 4)
    a[i] *= 3, a[i + 1] *= 3, a[i + 2] *= 3, a[i + 3] *= 3;
  for (; i < n; i++) /* { dg-missed "not folded: the file has had all the changes that 'limit' allows" } */
    a[i] *= 3;
}

/* { dg-final { scan-remarks-times "loopwise: assumed" 1 } } */
/* { dg-final { scan-remarks-times "not assumed: the file has had all the changes" 1 } } */
/* { dg-final { scan-remarks-not "loopwise: (versioned|folded)" } } */
