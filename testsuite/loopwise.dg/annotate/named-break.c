/* A "break" that names the annotated loop is not its condition.  */
/* { dg-do run { target gcc15+ } } */
/* { dg-options "-fplugin-arg-loopwise-check" } */
#include "test.h"

KEEP int
count (int n, int stop)
{
  int total = 0;
#pragma MUST_ITERATE(4, 4)
outer:
  for (int i = 0; i < n; i++)
    {
#pragma MUST_ITERATE(4, 4)
    inner:
      for (int j = 0; j < n; j++)
        if (++total == stop)
          break outer;
        else if (total == stop - 3)
          break inner;
    }
  return total;
}

int
main (void)
{
  CHECK (count (4, 99) == 16);
  CHECK (count (4, 6) == 6);
}
