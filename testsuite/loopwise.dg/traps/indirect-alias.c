/* A store through a loaded pointer has no range that a guard could check.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"

KEEP void
poke (int *dst, const int *src, int **slot, int n)
{
  for (int k = 0; k < n; k++)
    {
      int v = src[k];
      dst[k] = v;
      *slot[k] = v + 1;
    }
}

int
main (void)
{
  int src[17] = { 0 }, dst[16], *slot[16];
  for (int i = 0; i < 16; i++)
    slot[i] = &src[i + 1];
  poke (dst, src, slot, 16);
  for (int i = 0; i < 16; i++)
    CHECK (dst[i] == i);
  return 0;
}
