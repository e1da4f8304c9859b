/* A final value is exact although step times count overflows the counter's
   type.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"

KEEP int
climb (int at, int top)
{
  do
    at += 1000000;
  while (at < top);
  return at;
}

KEEP unsigned
climb_and_add (int at, int top)
{
  unsigned sum = 0;
  for (; at < top; at += 1 << 20) /* { dg-optimized "folded the sum 'sum'" } */
    sum += at;
  return sum + at;
}

int
main (void)
{
  CHECK (climb (-2000000000, 2000000000) == 2000000000
         && climb (5, 0) == 1000005);
  CHECK (climb_and_add (-2000 * (1 << 20), 2001 << 20) == 2001 << 20);
  return 0;
}
