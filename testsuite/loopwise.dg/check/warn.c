/* check=warn tests each clause as it is defined, reports a loop once, and relies
   on nothing.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-check=warn -fplugin-arg-loopwise-trust=unroll,tacle" } */
#include "test.h"

KEEP int
multiple (int n)
{
  int i;
#pragma loopwise trip_count min(8) max(64) multiple(8)
  for (i = 0; i < n; i++) /* { dg-bogus "assumed" } */
    ;
  return i;
}

KEEP int
at_least (int n)
{
  int i = 0;
#pragma MUST_ITERATE(3)
  while (i < n)
    i++;
  return i;
}

KEEP int
at_most (int n, int stop)
{
  int i = 0;
  _Pragma ("loopbound min 0 max 5")
  do
    if (++i == stop)
      break;
  while (i < n);
  return i;
}

KEEP int
odd_factor (int n, int stop)
{
  int i;
#pragma GCC unroll 6
  for (i = 0; i < n; i++)
    if (i == stop)
      break;
  return i;
}

/* Each entry has its own count, also in a recursive call.  */
KEEP int
kept (int depth)
{
  int calls = 1;
  for (int round = 0; round < 2; round++)
    {
#pragma loopwise trip_count min(2) max(2) avg(100)
      for (int i = depth; i < depth + 2; i++)
        {
          if (!depth)
            continue;
          calls += kept (depth - 1);
        }
    }
  return calls;
}

KEEP int
hinted (int n)
{
  int i;
#pragma PROB_ITERATE(8, 8)
  for (i = 0; i < n; i++)
    ;
  return i;
}

int
main (void)
{
  CHECK (multiple (8) == 8 && multiple (64) == 64 && at_least (3) == 3);
  CHECK (at_most (5, 0) == 5 && at_most (99, 5) == 5);
  CHECK (odd_factor (0, 9) == 0 && odd_factor (18, 99) == 18);
  CHECK (odd_factor (7, 4) == 4 && kept (2) == 21 && hinted (3) == 3);

  CHECK (multiple (12) == 12 && multiple (0) == 0 && multiple (99) == 99);
  CHECK (at_least (0) == 0 && at_most (99, 6) == 6);
  CHECK (odd_factor (8, 99) == 8);
}

/* { dg-output "^\[^\n\]*warn.c:12: loop ran 12 times, but multiple.8. was promised\n" } */
/* { dg-output "\[^\n\]*warn.c:22: loop ran 0 times, but min.3. was promised\n" } */
/* { dg-output "\[^\n\]*warn.c:35: loop ran 6 times, but max.5. was promised\n" } */
/* { dg-output "\[^\n\]*warn.c:44: loop ran 8 times, but multiple.6. was promised\n?$" } */
