/* An 8-bit index wraps: 400 visits go round a table of 256 entries.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"

KEEP void
visit (int *t, unsigned char n)
{
  for (unsigned char y = 0; y < n; y++) /* { dg-optimized "flattened 2 loops into 1, when n <= 16" } */
    for (unsigned char x = 0; x < n; x++)
      t[(unsigned char) (y * n + x)]++;
}

int
main (void)
{
  int t[512] = { 0 };
  visit (t, 20);
  for (int i = 0; i < 512; i++)
    CHECK (t[i] == (i < 144 ? 2 : i < 256 ? 1 : 0));
  return 0;
}
