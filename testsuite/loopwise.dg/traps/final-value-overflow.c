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

int
main (void)
{
  CHECK (climb (-2000000000, 2000000000) == 2000000000
         && climb (5, 0) == 1000005);
  return 0;
}
