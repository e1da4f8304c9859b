/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-check=trap" } */
/* { dg-shouldfail "the promise is false" } */
#include "test.h"

KEEP void
count (int n)
{
#pragma loopwise trip_count multiple(3)
  for (int i = 0; i < n; i++)
    ;
}

int
main (void)
{
  count (4);
}
