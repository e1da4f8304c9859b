/* A value that is promised on one path keeps no range on the others, where GCC
   may later use it in place of an equal one.  */
/* { dg-do run } */
#include "test.h"
#include <loopwise.h>

int other;

KEEP int
bound (int *p, int *q, short *v, int promised, int stores)
{
  int n = *p;
  if (promised)
    {
#pragma loopwise trip_count min(16)
      for (int i = 0; i < n; i++) /* { dg-optimized "assumed" } */
        v[i]++;
    }
  if (stores)
    *q = 1;
  return *p < 16 ? other + 5 : 0;
}

KEEP int
load (int *p, int *q, short *v, int promised, int stores)
{
  int n = *p;
  if (promised)
    {
      LOOPWISE_ASSUME (n >= 16);
      *v = n;
    }
  if (stores)
    *q = 1;
  if (*p < 16)
    return other + 5;
  return 0;
}

/* The test is of a sum of a conversion of N.  */
KEEP int
interval (int *p, int *q, short *v, int promised, int stores)
{
  int n = *p;
  if (promised)
    {
      LOOPWISE_ASSUME (n >= 16 && n <= 99);
      *v = n;
    }
  if (stores)
    *q = 1;
  if (*p < 16)
    return other + 5;
  return 0;
}

KEEP int
sum (int a, int b, short *v, int promised, int changes)
{
  int n = a + b;
  if (promised)
    {
      LOOPWISE_ASSUME (n >= 16);
      *v = n;
    }
  if (changes)
    a = other;
  if (a + b < 16)
    return other + 5;
  return 0;
}

int
main (void)
{
  int n = 5, q;
  short v[1];
  CHECK (bound (&n, &q, v, 0, 0) == 5);
  CHECK (load (&n, &q, v, 0, 0) == 5);
  CHECK (interval (&n, &q, v, 0, 0) == 5);
  CHECK (sum (2, 3, v, 0, 0) == 5);
}
