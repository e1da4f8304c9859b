/* Only GCC can count a loop whose bound moves too.  Its formula holds if the
   two ends start apart, which the guard tests.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"

struct buffer { unsigned char *data; };

KEEP void meet (struct buffer *b, const char *p, const char *q) {
  int k = 0;
  do
    b->data[k++] += 1;
  while (++p < --q);
}

KEEP void overtake (struct buffer *b, int i, int j) {
  int k = 0;
  do
    b->data[k++] += 1;
  while ((i += 2) <= (j += 1));
}

static unsigned char data[100];

/* Whether just the first TRIPS elements were changed.  Clears them.  */
static int made (int trips) {
  int right = 1;
  for (int k = 0; k < 100; k++) {
    right &= data[k] == (k < trips);
    data[k] = 0;
  }
  return right;
}

int main (void) {
  static char text[100];
  struct buffer b = { data };
  for (int gap = -40; gap <= 40; gap++) {
    meet (&b, text + 50, text + 50 + gap);
    CHECK (made (gap > 0 ? (gap + 1) / 2 : 1));
    overtake (&b, 0, gap);
    CHECK (made (gap > 0 ? gap + 1 : 1));
  }
}

/* { dg-final { scan-remarks "loopwise: versioned" { target gcc12 } } } */
