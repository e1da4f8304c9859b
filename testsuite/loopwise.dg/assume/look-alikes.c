/* Loops that resemble counted ones, and would go wrong if taken for them.  */
/* { dg-do run } */
#include "test.h"
#include <setjmp.h>

#define PROMISE _Pragma ("loopwise trip_count min(4) multiple(4)")

static jmp_buf escape;
static int seen;

KEEP void
leave_at (int i, int last)
{
  if ((seen = i) == last)
    longjmp (escape, 1);
}

/* The counter passes through 0 on its way, so its start limits nothing.  */
KEEP int
from_near_the_top (unsigned char end)
{
  int n = 0;
  PROMISE for (unsigned char i = 250; i != end; i++)
    n++;
  return n;
}

KEEP int
from_zero_signed (signed char end)
{
  int n = 0;
  PROMISE for (signed char i = 0; i != end; i++)
    n++;
  return n;
}

KEEP unsigned long long
from_zero_and_round (unsigned char end)
{
  unsigned long long sum = 0;
#pragma loopwise trip_count min(4) max(127) multiple(4)
  for (unsigned char i = 0; i != end; i -= 2)
    sum += i;
  return sum;
}

KEEP int
while_equal (unsigned n)
{
  int trips = 0;
#pragma loopwise trip_count min(1)
  for (unsigned i = 0; i == n; i++)
    trips++;
  return trips;
}

/* A negative counter compares as a large number.  */
KEEP int
sign_extended (signed char i, unsigned least)
{
  int n = 0;
  PROMISE for (; i > least; i++)
    n++;
  return n;
}

KEEP int
sign_extended_past_the_top (signed char i, unsigned most)
{
  int n = 0;
  PROMISE for (; i < most; i++)
    n++;
  return n;
}

KEEP int
moves_away (unsigned i, unsigned n)
{
  int trips = 0;
  PROMISE for (; i < n; i--) /* { dg-missed "does not step a counter" } */
    trips++;
  return trips;
}

#ifdef __SIZEOF_INT128__
KEEP int
very_wide (__int128 n)
{
  int trips = 0;
  PROMISE for (__int128 i = 0; i < n; i += (__int128) 1 << 64)
    trips++;
  return trips;
}
#endif

/* The bound is not the count, so it stays as it is.  */
KEEP int
bound_of_strides (int n)
{
  int sum = 0;
  PROMISE for (int i = 0; i < n; i += 3)
    sum += n;
  return sum;
}

KEEP int
bound_of_narrow_counter (long long n)
{
  int sum = 0;
  PROMISE for (signed char i = -10; i < n; i++)
    sum += n >> 32;
  return sum;
}

/* The last latch leads to a test that does not return.  */
KEEP void
left_from_the_condition (void)
{
  int i = 0;
#pragma loopwise trip_count max(3)
  while (leave_at (i, 3), 1)
    i++;
}

KEEP __attribute__ ((optimize ("Os"))) int
not_rotated (const char *s)
{
  int n = 0;
#pragma loopwise trip_count max(1)
  while (s[n] > ' ')
    n++;
  return n;
}

/* A break keeps the max from being rounded down to the multiple.  */
KEEP int
breaks_after_the_multiple (const char *s, int n)
{
  int i;
#pragma loopwise trip_count max(3) multiple(2)
  for (i = 0; i < n; i++)
    if (s[i] == 'c')
      break;
  return i;
}

/* The counter is not tested in every iteration.  */
KEEP int
sometimes_tested (const char *s, int n)
{
  int i = 0;
  PROMISE while (s[i] || i < n)
    i++;
  return i;
}

/* GCC finds that the inner loop never repeats, which leaves its markers in the
   outer one.  */
KEEP int
inner_loop_goes (const char *s, int n)
{
  int i = 0, once = 1;
  do
    {
#pragma loopwise trip_count max(1)
      do
        if (i++, once)
          break;
      while (n);
    }
  while (s[i]);
  return i;
}

static __attribute__ ((noinline)) int
spins (const int *p)
{
  unsigned i = 0;
  while (p[i & 1])
    i++;
  return i;
}

__attribute__ ((weak)) void
replaceable (int i)
{
  seen = i;
}

static __attribute__ ((noinline)) void
traps (int i)
{
  if ((seen = i) > 100)
    __builtin_trap ();
}

KEEP int
calls (const int *p, int n)
{
  unsigned sum = 0;
  PROMISE for (int i = 0; i < n; i++) /* { dg-missed "'spins' .* may not return" } */
    sum += spins (p + i);
  PROMISE for (int i = 0; i < n; i++) /* { dg-missed "'replaceable' .* may not return" } */
    replaceable (i);
  PROMISE for (int i = 0; i < n; i++) /* { dg-missed "'traps' .* may not return" } */
    traps (i);
  PROMISE for (int i = 0; i < n; i++) /* { dg-missed "inner loop .* may not finish" } */
    for (int j = 0; j < 2; j++)
      for (unsigned k = 0; p[k & 1]; k++)
        sum++;
  return sum;
}

int
main (void)
{
  CHECK (from_near_the_top (14) == 20 && from_zero_signed (-56) == 200);
  CHECK (from_zero_and_round (248) == 254 + 252 + 250);
  CHECK (while_equal (0) == 1 && sign_extended (-8, 5) == 8);
  CHECK (sign_extended_past_the_top (120, 1000) == 8 && moves_away (7, 9) == 8);
#ifdef __SIZEOF_INT128__
  CHECK (very_wide ((__int128) 4 << 64) == 4);
#endif
  CHECK (bound_of_strides (11) == 44 && bound_of_narrow_counter (-2) == -8);
  if (!setjmp (escape))
    left_from_the_condition ();
  CHECK (seen == 3 && not_rotated ("a") == 1);
  CHECK (breaks_after_the_multiple ("abc", 9) == 2);
  CHECK (sometimes_tested ("12345678", 5) == 8);
  CHECK (inner_loop_goes ("12345678", 1) == 8);
  static const int zeros[5];
  CHECK (calls (zeros, 4) == 0);
}
