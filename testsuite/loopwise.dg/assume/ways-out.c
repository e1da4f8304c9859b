/* With a second way out, min and multiple say nothing of the bound.  Each loop
   has the bound 13 and is left in its 11th iteration, which keeps its promise
   and would come too late for a count rounded down to 8.  */
/* { dg-do run } */
#include "test.h"
#include <setjmp.h>

#define PROMISE _Pragma ("loopwise trip_count min(8) max(11) multiple(8)")

static jmp_buf escape;
static int seen, turn;
static const char text[] = "0123456789";

KEEP void
leave_at_10 (int i)
{
  if ((seen = i) == 10)
    longjmp (escape, 1);
}

static __attribute__ ((noinline)) void
leaves_indirectly (int i)
{
  leave_at_10 (i);
}

KEEP void
by_break (int n)
{
  PROMISE for (int i = 0; i < n; i++) /* { dg-missed "branch at line 31 is a second way out" } */
    if (seen = i, !text[i])
      break;
}

KEEP void
by_return (int n)
{
  PROMISE for (int i = 0; i < n; i++) /* { dg-optimized "assumed min.1. max.11.$" } */
    if (seen = i, !text[i])
      return;
  seen = -1;
}

KEEP void
by_call (int n)
{
  PROMISE for (int i = 0; i < n; i++) /* { dg-missed "'leave_at_10' at line 48 may not return" } */
    leave_at_10 (i);
}

KEEP void
by_visible_call (int n)
{
  PROMISE for (int i = 0; i < n; i++) /* { dg-missed "'leaves_indirectly' .* may not return" } */
    leaves_indirectly (i);
}

/* The CFG of these two is that of a loop whose condition is `i < n'.  */
KEEP void
no_condition (int n)
{
  int i = 0;
  PROMISE for (;;)
    {
      if (seen = i, i >= n - 3)
        break;
      i++;
    }
}

KEEP void
condition_folds_away (int n)
{
  int i = 0, yes = 1;
  PROMISE do /* { dg-missed "condition, which never ends it" "" .+5 } */
    {
      if (seen = i, ++i >= n - 2)
        break;
    }
  while (yes);
}

/* The condition ends this at 8, by its second half.  */
KEEP int
two_tests (const char *s, int n)
{
  int i = 0;
  PROMISE while (i < n && s[i]) /* { dg-missed "second way out" } */
    i++;
  return i;
}

/* The rest never leave early, but could.  */
KEEP void
polls (int *out, volatile int *ready, int n)
{
  PROMISE for (int i = 0; i < n; i++) /* { dg-missed "inner loop at line 99 may not finish" } */
    {
      while (!*ready)
        ;
      out[i] = i;
    }
}

static __attribute__ ((noinline)) void
wait_for (volatile int *ready)
{
  while (!*ready)
    ;
}

KEEP void
polls_in_a_call (volatile int *ready, int n)
{
  PROMISE for (int i = 0; i < n; i++) /* { dg-missed "'wait_for' .* may not return" } */
    wait_for (ready);
}

KEEP void
polls_with_gotos (volatile int *ready, int n)
{
  PROMISE for (int i = 0; i < n; i++) /* { dg-missed "may not finish" } */
    {
      if (*ready)
        goto second;
    first:
      *ready = 1;
    second:
      if (*ready == 2)
        goto first;
    }
}

KEEP void
runs_asm (int n)
{
  PROMISE for (int i = 0; i < n; i++) /* { dg-missed "second way out" } */
    __asm__ volatile ("");
}

KEEP void
prints (int n)
{
  PROMISE for (int i = 0; i < n; i++) /* { dg-missed "printf' .* may not return" } */
    __builtin_printf ("%d", i);
}

KEEP __attribute__ ((optimize ("trapv"))) void
overflows (int *out, unsigned n)
{
  PROMISE for (unsigned i = 0; i < n; i++) /* { dg-missed "second way out" } */
    out[i] *= 3;
}

int
main (void)
{
  static void (*const leavers[]) (int)
      = { by_break, by_return, by_call, by_visible_call, no_condition,
          condition_folds_away };
  for (turn = 0; turn < 6; turn++)
    {
      seen = 0;
      if (!setjmp (escape))
        leavers[turn](13);
      CHECK (seen == 10);
    }
  CHECK (two_tests (text + 2, 13) == 8 && two_tests (text, 8) == 8);
}
