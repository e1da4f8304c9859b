/* Facts and tags survive inlining from another file, and unswitching.  */
/* { dg-do run } */
/* { dg-options "-O3 -flto" } */
/* { dg-additional-sources "aux/library.c" } */
#include "test.h"

void scale (int *restrict out, const int *restrict in, int n, int negate);
void few (int *out, const int *in, int n);

KEEP void
caller (int *restrict out, const int *restrict in, int n, int negate)
{
  scale (out, in, n, negate);
}

/* The promise of the inlined loop would have it unrolled.  */
KEEP void
enabled (int *out, const int *in, int n)
{
  few (out, in, n);
}

int
main (void)
{
  static int in[33] = { [31] = 2, 2 }, out[33];
  caller (out, in, 32, 1);
  CHECK (out[31] == -2 && out[32] == 0);
  caller (out, in, 32, 0);
  CHECK (out[31] == 6 && out[32] == 0);
  enabled (out + 30, in + 30, 2);
  CHECK (out[31] == 3 && out[32] == 0);
}
