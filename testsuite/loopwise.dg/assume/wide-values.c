/* What the rewritten loop computes from its counter and its bound, at the edges
   of their types.  */
/* { dg-do run } */
#include "test.h"

#define PROMISE _Pragma ("loopwise trip_count min(4) multiple(4)")

typedef unsigned long long wide;

/* Only I and I + 1 cannot wrap, and I + 1 only once the test has passed.  */
KEEP wide
extensions (unsigned lo, unsigned hi)
{
  wide sum = 0;
  unsigned other = lo;
  PROMISE for (unsigned i = lo; sum += i + 1, i < hi; i++, other += 2) /* { dg-optimized "assumed" } */
    sum += (wide) i + (i + 1) + (i + 2) + (i - 1) + other + (long long) (int) i;
  return sum;
}

KEEP wide
extensions_in_do (unsigned i, unsigned hi)
{
  wide sum = 0;
  PROMISE do sum += (wide) i + (i + 2);
  while (++i < hi);
  return sum;
}

KEEP wide
wraps_on_the_way (unsigned lo, unsigned hi)
{
  wide sum = 0;
  PROMISE for (unsigned i = lo; i != hi; i++) /* { dg-optimized "assumed" } */
    sum += i;
  return sum;
}

/* The gap does not fit in an int.  */
KEEP int
long_strides (int lo, int hi)
{
  int n = 0;
  PROMISE for (int i = lo; i < hi; i += 1 << 29) /* { dg-optimized "assumed" } */
    n++;
  return n;
}

/* The bound is known after the loop, but not if the loop may never start.  */
KEEP int
bound_after (int *v, int n, int m)
{
  PROMISE for (int i = 3; i <= n; i++)
    v[i] = n;
#pragma loopwise trip_count multiple(4)
  for (int i = 0; i < m; i++)
    v[i] += m;
  return 100 * n + m;
}

KEEP int
remainder_folds (int *v, int n)
{
  PROMISE for (int i = 0; i < n; i++)
    v[i]++;
  return n % 4;
}

/* One start of the body for each value of the counter.  */
KEEP int
full_lap (unsigned char i)
{
  int n = 0;
  PROMISE do n++;
  while (--i);
  return n;
}

/* J wraps, which ends the loop long before the gap has closed.  */
KEEP int
both_wrap (unsigned char i, unsigned char j)
{
  int n = 0;
#pragma loopwise trip_count multiple(2)
  for (; i < j; i += 3, j++)
    n++;
  return n;
}

int
main (void)
{
  const wide lap = 1ull << 32;
  CHECK (extensions (0, 4) == 15 + 6 + 10 + 14 + (lap + 2) + 12 + 6);
  CHECK (extensions (-5, -1)
         == (4 * lap - 10) + (4 * lap - 14) + (4 * lap - 10) + (3 * lap - 6)
                + (4 * lap - 18) + (3 * lap - 8) - 14);
  CHECK (extensions_in_do (-5, -1) == (4 * lap - 14) + (3 * lap - 6));
  CHECK (extensions_in_do (-1, 3) == (lap + 2) + 10);
  CHECK (wraps_on_the_way (-2, 2) == 2 * lap - 2);
  CHECK (long_strides (-(1 << 30) - 5, (1 << 30) - 5) == 4);
  int v[8] = { 0 };
  CHECK (bound_after (v, 6, -3) == 597 && v[6] == 6 && v[7] == 0);
  CHECK (bound_after (v, 6, 4) == 604 && v[3] == 10 && v[4] == 6);
  CHECK (remainder_folds (v, 8) == 0 && full_lap (0) == 256);
  CHECK (both_wrap (200, 252) == 4);
}

/* { dg-final { scan-dump-not "% 4|& 3;" "optimized" } } */
