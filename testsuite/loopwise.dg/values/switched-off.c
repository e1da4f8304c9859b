/* Where a condition goes unused for another reason than its effects.  */
/* { dg-do run } */
#include "test.h"
#include <loopwise.h>

KEEP int
disabled (const int *v, int n)
{
  int sum = 0;
#pragma loopwise disable
  for (int i = 0; i < n; i++)
    {
      LOOPWISE_ASSUME (v[i] % 4 == 0); /* { dg-missed "not assumed: '#pragma loopwise disable'" } */
      sum += v[i] % 4;
    }
  return sum;
}

int
main (void)
{
  CHECK (disabled ((int[]){ 5, 6 }, 2) == 3);
}
