/* A fact says nothing ahead of a volatile access, which may stop the machine,
   though both end up in one block.  */
/* { dg-do run { target *-*-linux* } } */
#include "test.h"
#include <loopwise.h>
#include <signal.h>
#include <unistd.h>

unsigned v[64], other;
volatile int too_short;

/* GCC finds late that both loads are of P[0].  */
KEEP int
equal_load (const int *p, volatile short *reset)
{
  unsigned k = 99;
  for (int i = 0; i < 99; i++, k--)
    v[i & 63] = other;
  int n = *p;
  too_short = p[k] < 16;
  *reset = 1;
  LOOPWISE_ASSUME (n >= 16); /* { dg-optimized "assumed" } */
  return n;
}

static void
stop (int number)
{
  (void) number;
  _exit (!too_short);
}

int
main (void)
{
  static const int five = 5;
  static const short read_only = 1;
  signal (SIGSEGV, stop);
  equal_load (&five, (volatile short *) &read_only);
  return 1;
}
