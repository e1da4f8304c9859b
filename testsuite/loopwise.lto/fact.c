/* A promise on a value, or with STORED the form that it has in an object.  */

#include "test.h"
#ifndef STORED
#include <loopwise.h>
#endif

KEEP int
is_small (int n)
{
#ifdef STORED
  if (n > 100)
    {
      __asm__ volatile("/* loopwise: sealed fact */");
      __builtin_unreachable ();
    }
#else
  LOOPWISE_ASSUME (n <= 100);
#endif
  return n;
}

int
main (void)
{
  CHECK (is_small (7) == 7);
}
