/* A fact says nothing ahead of a call that may not return, though both end up
   in one block.  */
/* { dg-do run } */
/* { dg-additional-options "-Os" } */
#include "test.h"
#include <loopwise.h>

static void *escape[5];
unsigned v[64], other;

KEEP void
leave_if (int condition)
{
  if (condition)
    __builtin_longjmp (escape, 1);
}

/* GCC finds late that both loads are of P[0].  */
KEEP unsigned
equal_load (const unsigned *p)
{
  unsigned k = 99;
  for (int i = 0; i < 99; i++, k--)
    v[i & 63] = other;
  unsigned n = *p;
  leave_if (p[k] < 16);
  LOOPWISE_ASSUME (n >= 16); /* { dg-optimized "assumed" } */
  return n;
}

/* The carrier ends as a copy of N that has low bits of zero.  */
KEEP unsigned
released (const unsigned *p)
{
  unsigned n = *p;
  leave_if ((n & 3) != 0);
#pragma loopwise trip_count multiple(16)
  for (unsigned i = 0; i < n; i++)
    v[i]++;
  return 0;
}

KEEP int
escapes (unsigned (*f) (const unsigned *))
{
  static const unsigned five = 5;
  if (__builtin_setjmp (escape))
    return 1;
  f (&five);
  return 0;
}

int
main (void)
{
  CHECK (escapes (equal_load));
  CHECK (escapes (released));
}
