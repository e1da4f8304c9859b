/* The product of two counts may overflow, or be positive when both are
   negative.  */
/* { dg-do run { target hosted } } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"

#include <setjmp.h>
static jmp_buf out;
static long seen;

KEEP void
tick (void)
{
  if (++seen == 100000)
    longjmp (out, 1);
}

KEEP void
grid (int h, int w)
{
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      tick ();
}

int
main (void)
{
  grid (-3, -4);
  CHECK (seen == 0);
  if (!setjmp (out))
    {
      grid (65536, 65536);
      return 1;
    }
  seen = 0;
  if (!setjmp (out))
    {
      grid (50000, 50000);
      return 2;
    }
  return 0;
}
