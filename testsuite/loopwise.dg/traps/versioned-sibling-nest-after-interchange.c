/* Only the fast copy of each first nest can be interchanged.  The second is
   perfect too, but the arithmetic in its subscript must stay where it is, or
   vectors would miss that each store feeds the next load.  */
/* { dg-do run { target { gcc12+ && x86_64 && hosted } } } */
/* { dg-additional-options "-O3 -fopt-info-loop-optimized" } */
/* { dg-final { scan-remarks "optimized: loopwise: versioned" } } */
/* { dg-final { scan-remarks-times "optimized: loops interchanged" 2 } } */

#include "test.h"

struct __attribute__ ((may_alias)) pair
{
  unsigned char first, second;
};

int grid[256][256];

KEEP void
by_quotient (const int *bias, struct pair *to, const struct pair *from,
             long skip, long unit, int is_live, long n, int rows)
{
  for (int x = 0; x < 256; x++)
    for (int y = 0; y < 256; y++)
      grid[y][x] += *bias;
  for (int row = 0; row < rows; row++)
    for (long i = 0; i < n; i++)
      if (is_live)
        to[i + skip / unit].second = from[i].first + 1;
}

/* A shift cannot trap.  PRE makes it invariant, by moving the load.  */
KEEP long
by_shift (const int *bias, struct pair *to, const struct pair *from,
          const long *restrict skip, int is_live, long n, int rows)
{
  long last = 0;
  for (int x = 0; x < 256; x++)
    for (int y = 0; y < 256; y++)
      grid[y][x] += *bias;
  for (int row = 0; row < rows; row++)
    for (long i = 0; i < n; i++)
      if (is_live)
        to[i + (*skip >> 2)].second = from[i].first + 1;
      else
        last = *skip;
  return last;
}

int
main (void)
{
  static unsigned char a[200], b[200];
  int bias = 200;
  long skip = 0;
  by_quotient (&bias, (struct pair *) (a + 1), (struct pair *) a, 0, 4, 1, 64,
               1);
  by_shift (&bias, (struct pair *) (b + 1), (struct pair *) b, &skip, 1, 64, 1);
  CHECK (a[128] == 64 && b[128] == 64 && grid[255][3] == 400);
}
