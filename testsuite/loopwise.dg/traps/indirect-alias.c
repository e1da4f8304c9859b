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

KEEP void
poke_bound (int *const *slot, const int *n)
{
  for (int k = 0; k < *n; k++) /* { dg-missed "has no range that a guard could test" } */
    *slot[k] = k;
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
  int n = 16;
  slot[3] = &n;
  poke_bound (slot, &n);
  CHECK (n == 3 && src[3] == 2 && src[5] == 5);
  return 0;
}
