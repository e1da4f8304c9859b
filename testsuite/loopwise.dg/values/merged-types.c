/* As merged.c, for the ranges of pointers and of floating point.  */
/* { dg-do run } */
#include "test.h"
#include <loopwise.h>

int other;

KEEP __attribute__ ((const)) float
same_real (float x)
{
  return x;
}

KEEP __attribute__ ((const)) int *
same_pointer (int *p)
{
  return p;
}

KEEP int
real (float a, float *v, int promised, int changes)
{
  float x = same_real (a);
  if (promised)
    {
      LOOPWISE_ASSUME (x >= 16); /* { dg-optimized "assumed" } */
      *v = x;
    }
  if (changes)
    a = other;
  if (same_real (a) < 16)
    return other + 5;
  return 0;
}

KEEP int
pointer (int *a, int **v, int promised, int changes)
{
  int *p = same_pointer (a);
  if (promised)
    {
      LOOPWISE_ASSUME (p != 0);
      *v = p;
    }
  if (changes)
    a = *v;
  if (!same_pointer (a))
    return other + 5;
  return 0;
}

int
main (void)
{
  float x;
  int *p = 0;
  CHECK (real (5, &x, 0, 0) == 5);
  CHECK (pointer (0, &p, 0, 0) == 5);
}
