/* A load of the bound on a path that does not lead to the loop, or is only one
   of those that do, gives the guard no value.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"

struct buffer { unsigned char *data; int n; };

KEEP void toggle (struct buffer *b, int limited, int most) {
  if (limited ? b->n > most : b->data[0])
    return;
  int i = 0;
  do
    b->data[i] ^= 1;
  while (++i < b->n);
}

int main (void) {
  unsigned char data[51] = { 0 };
  struct buffer b = { data, 50 };
  toggle (&b, 0, 0);
  toggle (&b, 1, 49);
  for (int i = 0; i < 51; i++)
    CHECK (data[i] == (i < 50));
  toggle (&b, 1, 50);
  for (int i = 0; i < 51; i++)
    CHECK (data[i] == 0);
}

/* { dg-final { scan-remarks "loopwise: versioned" } } */
