/* A fact says nothing ahead of a call that may not return, though GCC folds
   the branch between them.  */
/* { dg-do run } */
/* { dg-additional-options "-Os" } */
#include "test.h"
#include <loopwise.h>

static void *escape[5];
unsigned v[64], other;

KEEP void
leave_if (long condition)
{
  if (condition)
    __builtin_longjmp (escape, 1);
}

/* GCC finds late that K is 0.  */
KEEP void
folded (const unsigned *p, int *out)
{
  unsigned k = 99;
  for (int i = 0; i < 99; i++, k--)
    v[i & 63] = other;
  unsigned n = *p;
  leave_if (n & 3);
  if (!k)
    {
#pragma loopwise trip_count multiple(16)
      for (unsigned i = 0; i < n; i++) /* { dg-optimized "assumed" } */
        out[i]++;
    }
}

KEEP int
escapes (void)
{
  static const unsigned five = 5;
  static int out[16];
  if (__builtin_setjmp (escape))
    return 1;
  folded (&five, out);
  return 0;
}

int
main (void)
{
  CHECK (escapes ());
}
