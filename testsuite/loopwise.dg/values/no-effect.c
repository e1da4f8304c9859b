/* A condition is not evaluated.  One that would have an effect goes unused.  */
/* { dg-do run } */
#include "test.h"
#include <loopwise.h>

static int calls;
static volatile int sensor = 1;

KEEP int
counted (void)
{
  return ++calls;
}

static inline int
is_block (unsigned n)
{
  if (n > 1000)
    __builtin_unreachable ();
  return n % 16 == 0;
}

static inline int
all_set (const int *v, int n)
{
  while (n--)
    if (!v[n])
      return 0;
  return 1;
}

KEEP __attribute__ ((pure)) int
faults (const int *p)
{
  return *(const int *) (16 & -(long) !!p);
}

KEEP int
effects (int n, int *p)
{
  int local = 0;
  LOOPWISE_ASSUME (n++ > 0); /* { dg-optimized "assumed 'n.. > 0'" } */
  LOOPWISE_ASSUME ((local = 5)); /* { dg-optimized "assumed" } */
  LOOPWISE_ASSUME (++*p); /* { dg-missed "not assumed: '...p' has a side effect" } */
  LOOPWISE_ASSUME (counted ()); /* { dg-missed "has a side effect" } */
  LOOPWISE_ASSUME (sensor); /* { dg-missed "has a side effect" } */
  LOOPWISE_ASSUME (n > 0 && all_set (p, n)); /* { dg-missed "or a loop" } */
  LOOPWISE_ASSUME (faults (p) || n); /* { dg-optimized "assumed" } */
  return n + local;
}

KEEP unsigned
through_a_call (unsigned n)
{
  LOOPWISE_ASSUME (is_block (n)); /* { dg-optimized "assumed 'is_block .n.'" } */
  return n % 8;
}

KEEP int
as_an_expression (int n)
{
  if (n > 5)
    LOOPWISE_ASSUME (n > 9);
  else
    n = (LOOPWISE_ASSUME (n == 1), n + 1);
  return n;
}

int
main (void)
{
  int one = 1;
  CHECK (effects (1, &one) == 1 && one == 1 && calls == 0);
  CHECK (through_a_call (32) == 0);
  CHECK (as_an_expression (1) == 2 && as_an_expression (10) == 10);
}

/* { dg-final { scan-dump-not "& 7;|= faults|__loopwise|unreachable" "optimized" } } */
