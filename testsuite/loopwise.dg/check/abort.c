/* A false max stops the program before the body starts once too often.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-check" } */
/* { dg-shouldfail "the promise is false" } */
#include "test.h"
#include <stdio.h>

KEEP void
count (int n)
{
#pragma loopwise trip_count max(2)
  for (int i = 0; i < n; i++)
    dprintf (2, "%d,", i);
}

int
main (void)
{
  count (2);
  count (9);
}

/* { dg-output "^0,1,0,1,\[^\n,\]*abort.c:12: loop ran 3 times, but max.2. was promised" } */
