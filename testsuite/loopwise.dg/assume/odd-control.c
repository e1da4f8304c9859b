/* Promises on loops whose control flow is out of the ordinary.  */
/* { dg-do run } */
/* { dg-options "-fopenmp-simd" } */
#include "test.h"
#include <setjmp.h>

#define PROMISE _Pragma ("loopwise trip_count min(4) max(8) multiple(4)")

static jmp_buf again;
static volatile int turns;

KEEP void
jump (void)
{
  longjmp (again, 1);
}

KEEP void
setjmp_in_condition (void)
{
  PROMISE while (setjmp (again) < 2 && turns < 4)
    if (++turns == 2)
      jump ();
}

KEEP void
setjmp_in_body (int n)
{
  PROMISE for (turns = 0; turns < n; turns++)
    if (!setjmp (again))
      jump ();
}

/* Each pass through the label enters the loop afresh.  */
KEEP int
restarts (int n)
{
  int trips = 0;
retry:
  PROMISE for (int i = 0; i < n; i++)
    if (++trips == 7)
      goto retry;
  return trips;
}

/* GCC takes latches that leave a variable alone for a loop of their own.  */
KEEP int
two_latches (const int *v, int n)
{
  int i = 0, rare = 0;
  PROMISE while (i < n) /* { dg-optimized "assumed min.4. max.8. multiple.4." } */
    {
      if (v[i++] & 1)
        continue;
      rare = 3 * rare + 1;
    }
  return rare;
}

KEEP int
same_header (int rows, int columns)
{
  int trips = 0;
  PROMISE do
    {
      PROMISE do
        trips++;
      while (trips % columns);
    }
  while (--rows); /* { dg-optimized "assumed min.4. max.8. multiple.4." } */
  return trips;
}

/* A return from within the condition is not the condition ending the loop.  */
KEEP int
return_in_condition (int n, int stop)
{
  int i = 0;
  PROMISE while (({ if (i == stop) return -1; i < n; }))
    i++;
  return i;
}

KEEP int
simd_sum (const int *v, int n)
{
  int sum = 0;
  PROMISE
#pragma omp simd reduction(+ : sum)
  for (int i = 0; i < n; i++)
    sum += v[i];
  return sum;
}

/* A promised loop in a cycle of calls.  */
static inline int pong (int n, int depth);

static inline __attribute__ ((always_inline)) int
ping (int n, int depth)
{
  int sum = depth ? pong (n, depth - 1) : 0;
  PROMISE for (int i = 0; i < n; i++)
    sum += i;
  return sum;
}

static inline int
pong (int n, int depth)
{
  return ping (n, depth) + ping (n + 4 - n / 2, 0);
}

int
main (void)
{
  static const int v[] = { 0, 1, 2, 3, 4, 5, 6, 7 };
  setjmp_in_condition ();
  CHECK (turns == 4);
  setjmp_in_body (8);
  CHECK (turns == 8 && restarts (8) == 15);
  CHECK (two_latches (v, 8) == 40 && same_header (8, 4) == 32);
  CHECK (return_in_condition (8, 0) == -1 && return_in_condition (8, 9) == 8);
  CHECK (simd_sum (v, 8) == 28 && ping (turns, 1) == 3 * 28);
}

/* { dg-final { scan-remarks-not "which never ends it" } } */
