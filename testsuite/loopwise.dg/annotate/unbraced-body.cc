/* A pragma may start an unbraced body.  */
/* { dg-do run } */
#include "test.h"

KEEP int
count (int enabled, int n)
{
  int total = 0;
  if (enabled)
#pragma MUST_ITERATE(2)
    for (int i = 0; i < n; i++)
#pragma loopwise trip_count min(2)
      for (int j = 0; j < n; j++)
        total++;
  else
#pragma MUST_ITERATE(0, 1)
    while (n--)
      total--;
  return total;
}

int
main (void)
{
  CHECK (count (1, 3) == 9);
  CHECK (count (0, 1) == -1);
  CHECK (count (0, 0) == 0);
}
