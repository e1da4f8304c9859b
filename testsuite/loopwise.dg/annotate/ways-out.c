/* Only a loop's own condition is held to min and multiple, and the markers
   change no jump.  Check mode aborts if the two are confused.  */
/* { dg-do run } */
/* { dg-options "-Wall -Wextra -fplugin-arg-loopwise-check" } */
#include "test.h"

KEEP int
break_at_bottom (int stop)
{
  int i = 0;
#pragma loopwise trip_count min(8) multiple(8)
  do
    if (++i == stop)
      break;
  while (1);
  return i;
}

KEEP int
break_at_top (int stop)
{
  int i = 0;
#pragma loopwise trip_count min(8) max(16)
  for (;;)
    {
      int done = i == stop;
      if (done)
        break;
      i++;
    }
  return i;
}

KEEP int
breaks_of_others (int n, int stop)
{
  int total = 0;
#pragma MUST_ITERATE(4, 4)
  for (int i = 0; i < n; i++)
    {
      switch (i)
        {
        case 0:
          total += 1;
          break;
        case 1:
          continue;
        }
#pragma MUST_ITERATE(100)
      for (int j = 0; j < 100 * n; j++)
        if (j == 2)
          break;
        else
          total += 10;
      if (i == stop)
        {
          total += 100;
          break;
        }
      total += 1000;
    }
  return total;
}

KEEP int
break_in_expression (int n, int stop)
{
  int total = 0;
#pragma MUST_ITERATE(4, 4)
  while (n--)
    total += ({
      if (n == stop)
        break;
      1;
    });
  return total;
}

/* This "break" leaves the outer loop, from the head of the inner one.  */
KEEP int
break_in_head (int n, int stop)
{
  int total = 0;
#pragma MUST_ITERATE(4, 4)
  while (n--)
    switch (({
      if (n == stop)
        break;
      n;
    }))
      {
      default:
        total++;
      }
  return total;
}

int
main (void)
{
  CHECK (break_at_bottom (3) == 3);
  CHECK (break_at_top (3) == 3);
  CHECK (breaks_of_others (4, 9) == 3061);
  CHECK (breaks_of_others (4, 2) == 1141);
  CHECK (break_in_expression (4, 9) == 4);
  CHECK (break_in_expression (4, 1) == 2);
  CHECK (break_in_head (4, 9) == 4);
  CHECK (break_in_head (4, 1) == 2);
}
