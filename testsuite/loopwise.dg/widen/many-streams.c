/* Widening opens a loop to passes of GCC's that do not scale with its streams.
   Loop distribution would test each pair of stores.  With 32-bit pointers it
   does so by itself, for minutes.  */
/* { dg-do run { target lp64 } } */
/* { dg-additional-options "-fdump-tree-ldist-optimized" } */
#include "test.h"

#define ROW(k) p[i + w * (k)] = 1;
#define FOUR(k) ROW (k) ROW (k + 1) ROW (k + 2) ROW (k + 3)
#define TWELVE(k) FOUR (k) FOUR (k + 4) FOUR (k + 8)
#define THIRTY_SIX(k) TWELVE (k) TWELVE (k + 12) TWELVE (k + 24)

KEEP void
twelve (char *p, unsigned n, unsigned w)
{
  /* { dg-optimized "widened" "" { target *-*-* } .+1 } */
  for (unsigned i = 0; i < n; i++)
    {
      TWELVE (1)
    }
}

KEEP void
seventy_two (char *p, unsigned n, unsigned w)
{
  /* { dg-missed "the loop walks through too many arrays or rows at once" "" { target *-*-* } .+1 } */
  for (unsigned i = 0; i < n; i++)
    {
      THIRTY_SIX (1) THIRTY_SIX (37)
    }
}

int
main (void)
{
  static char few[74 * 40], many[74 * 40];
  twelve (few, 33, 40);
  seventy_two (many, 33, 40);
  for (int i = 0; i < 74 * 40; i++)
    {
      CHECK (few[i] == (i % 40 < 33 && i / 40 >= 1 && i / 40 <= 12));
      CHECK (many[i] == (i % 40 < 33 && i / 40 >= 1 && i / 40 <= 72));
    }
}

/* { dg-final { scan-dump-not "12 library calls" "ldist" { target lp64 } } } */
