/* What a loop's promise says of its count, it says of the bound: after the
   loop, and ahead of it where the loop is certain to be reached.  */
/* { dg-do run } */
#include "test.h"

#define BLOCKS _Pragma ("loopwise trip_count min(16) multiple(16)")

KEEP void
dead (void)
{
  CHECK (0);
}

KEEP void
after (int *v, int n)
{
  BLOCKS for (int i = 0; i < n; i++) /* { dg-optimized "assumed min.16. multiple.16." } */
    v[i]++;
  if (n < 8 || n % 4)
    dead ();
}

/* The test ahead is gone if the product is.  */
KEEP void
ahead (int *v, unsigned n)
{
  if (n < 8 || n % 4)
    v[0] *= 777;
  BLOCKS for (unsigned i = 0; i < n; i++)
    v[i]++;
}

KEEP void
ahead_of_a_nest (int *v, int n)
{
  if (n < 8)
    v[0] *= 777;
  for (int row = 0; row < 3; row++)
    {
      BLOCKS for (int i = 0; i < n; i++) v[i] += row;
    }
}

KEEP void
of_a_product (int *v, int pairs)
{
  BLOCKS for (int i = 0; i < 2 * pairs; i++) v[i]++;
  if (pairs < 8 || pairs % 8)
    dead ();
}

KEEP void
of_a_pointer (int *v, unsigned short n)
{
  BLOCKS for (int *end = v + n; v != end; v++) ++*v;
  if (n % 16)
    dead ();
}

/* A negative bound keeps the promise, whatever its remainder.  */
KEEP void
without_a_min (int *v, int n)
{
#pragma loopwise trip_count multiple(16)
  for (int i = 0; i < n; i++)
    v[i]++;
  for (int k = n % 4; k > 0; k--)
    dead ();
}

KEEP void
a_max (int *v, int n)
{
#pragma loopwise trip_count max(64)
  for (int i = 0; i < n; i++)
    v[i]++;
  if (n > 64)
    dead ();
}

KEEP void
only_zero (int *v, unsigned n)
{
#pragma loopwise trip_count multiple(16)
  for (unsigned k = n % 4; k > 0; k--) /* { dg-optimized "assumed multiple.16." } */
    v[k] *= 777;
  if (n & 1)
    dead ();
}

/* The inner loop's bounds get new names when the outer one is rotated.  */
KEEP void
sliding (int *v, int rows, int from, int to)
{
#pragma loopwise trip_count min(1)
  for (int row = 0; row < rows; row++, from++, to++)
    {
      BLOCKS for (int i = from; i <= to; i++) v[i]++; /* { dg-optimized "assumed min.16." } */
    }
}

int
main (void)
{
  int v[33] = { 0 };
  after (v, 32);
  ahead (v, 16);
  ahead_of_a_nest (v, 16);
  of_a_product (v, 16);
  of_a_pointer (v, 32);
  without_a_min (v, 16);
  without_a_min (v, -7);
  a_max (v, 17);
  a_max (v, -1);
  only_zero (v, 8);
  CHECK (v[0] == 9 && v[16] == 4 && v[31] == 3 && v[32] == 0);
  sliding (v, 2, 16, 31);
  CHECK (v[16] == 5 && v[31] == 5 && v[32] == 1);
}

/* { dg-final { scan-dump-not "  dead \\(\\);|\\* 777" "optimized" } } */
