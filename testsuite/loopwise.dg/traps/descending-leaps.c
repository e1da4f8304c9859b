/* With the base in a register, GCC 16 would vectorise this and read past the stream.  */
/* { dg-do run } */
/* { dg-options "-O3 -fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"

struct source { unsigned char *data; };

KEEP void pick (struct source *s, unsigned char *out, long n) {
  for (long i = 0; i <= n; i++) /* { dg-optimized "versioned to keep" } */
    for (int j = 0; j < 4; j++)
      out[4 * i + j] = s->data[300 - (4 * i + j) * 2];
}

unsigned char in[301], out[148];

int main (void) {
  struct source s = { in };
  for (volatile int i = 0; i <= 300; i++) in[i] = i;
  pick (&s, out, 36);
  for (volatile int i = 0; i < 148; i++) CHECK (out[i] == in[300 - 2 * i]);
}

/* { dg-final { scan-remarks-not "loop vectorized" } } */
