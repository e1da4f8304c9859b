/* A promise says nothing of a run that does not get to it.  */
/* { dg-do run } */
#include "test.h"
#include <loopwise.h>

#define BLOCKS _Pragma ("loopwise trip_count min(16) multiple(16)")

static void *escape[5];
static int seen;

KEEP void
leave_if (int condition)
{
  if (condition)
    __builtin_longjmp (escape, 1);
}

KEEP void
past_a_call (int *v, int n)
{
  seen = n < 8 ? n % 4 : 0;
  leave_if (seen);
  BLOCKS for (int i = 0; i < n; i++) /* { dg-optimized "assumed" } */
    v[i]++;
}

static volatile int reset_line;

static __attribute__ ((noinline)) void
request_reset (void)
{
  reset_line = 1;
}

/* The machine may stop there, so the call stays.  */
KEEP void
past_a_device (int *v, int n)
{
  if (n < 16)
    request_reset ();
  BLOCKS for (int i = 0; i < n; i++) v[i]++;
}

KEEP int
past_a_return (int n, int stop)
{
  int rest = n % 4;
  if (stop)
    return rest;
  LOOPWISE_ASSUME (n % 16 == 0); /* { dg-optimized "assumed" } */
  return n + rest;
}

KEEP int
in_an_empty_loop (int *v, int rows, int n)
{
  for (int row = 0; row < rows; row++)
    {
      BLOCKS for (int i = 0; i < n; i++) v[i]++;
    }
  return n < 8 ? n % 4 : -1;
}

KEEP int
past_a_break (int *v, int n)
{
  for (int row = 0; row < 9; row++)
    {
      if (v[row] == 0)
        break;
      LOOPWISE_ASSUME (n > 8 && n % 4 == 0);
      v[row] += n;
    }
  return n < 8 ? n % 4 : -1;
}

/* GCC takes the arithmetic of one arm out of the loop, and unswitches on it. */
KEEP unsigned
in_one_arm (unsigned *v, const char *whole, int rows, unsigned n)
{
  unsigned sum = 0;
  for (int row = 0; row < rows; row++)
    if (whole[row])
      {
        LOOPWISE_ASSUME (n % 16 == 0);
        for (unsigned i = 0; i < n; i++)
          v[i] += n + 1;
      }
    else
      for (unsigned i = 0; i < n; i++)
        sum += (n + 1) % 4 + (n & -16) + (n > 4);
  return sum;
}

KEEP unsigned
in_a_conjunction (int whole, unsigned n)
{
  unsigned sum = 0;
  if (whole && (LOOPWISE_ASSUME (n % 16 == 0), n + 3 > 40))
    sum = 100;
  for (unsigned i = 0; i < (n + 3) % 16; i++)
    sum += n + 3;
  return sum;
}

/* The value of one iteration is not that of the next.  */
KEEP int
of_the_last_value (const int *v)
{
  int n, odd = 0;
  do
    odd += (n = *v++) & 1;
  while (n < 30);
  LOOPWISE_ASSUME (n % 2 == 0);
  return odd;
}

KEEP void
escapes (int *v)
{
  if (__builtin_setjmp (escape) == 0)
    past_a_call (v, 7);
}

int
main (void)
{
  int v[32] = { 0 };
  escapes (v);
  CHECK (seen == 3 && v[0] == 0);
  CHECK (past_a_return (7, 1) == 3 && past_a_return (32, 0) == 32);
  CHECK (past_a_break (v, 6) == 2 && in_an_empty_loop (v, 0, 7) == 3);
  CHECK (in_an_empty_loop (v, 2, 16) == -1 && past_a_break (v, 12) == -1);

  unsigned u[32] = { 0 };
  CHECK (in_one_arm (u, "\0\0", 2, 5) == 30 && u[0] == 0);
  CHECK (in_one_arm (u, "\0", 1, 21) == 21 * 19);
  CHECK (in_one_arm (u, "\1\0", 2, 16) == 16 * 18 && u[15] == 17 && !u[16]);
  CHECK (in_a_conjunction (0, 2) == 25 && in_a_conjunction (1, 48) == 253);
  CHECK (of_the_last_value ((int[]){ 1, 3, 4, 32 }) == 2);
}

/* { dg-final { scan-dump "  request_reset \\(\\);" "optimized" } } */
