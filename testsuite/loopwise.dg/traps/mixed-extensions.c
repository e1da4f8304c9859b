/* A sum is cut to 16 bits between its sign extension and its zero
   extension.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"

KEEP void
doubled (unsigned *d, signed char from, int n)
{
  for (int k = 0; k < n; k++, from++) /* { dg-optimized "split into a multiple" "" { target { vect && gcc12+ && gcc14- } } } */
    d[k] = (unsigned short) (from + from);
}

int
main (void)
{
  unsigned d[5];
  doubled (d, -3, 5);
  CHECK (d[0] == 65530 && d[2] == 65534 && d[3] == 0 && d[4] == 2);
  return 0;
}
