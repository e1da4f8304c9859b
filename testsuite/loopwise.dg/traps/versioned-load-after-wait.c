/* The invariant motion that follows a fast nest leaves a load in another nest
   behind its wait.  GCC's own motions are off, as they would move it.  */
/* { dg-do run { target { gcc12+ && x86_64 && posix } } } */
/* { dg-additional-options "-fno-tree-loop-im -fno-tree-pre -fno-code-hoisting" } */
/* { dg-additional-options "-fno-move-loop-invariants -fno-gcse -ffinite-loops" } */
/* { dg-final { scan-remarks "optimized: loopwise: versioned" } } */

#include "test.h"
#include <signal.h>
#include <unistd.h>

volatile int ready;
int to[64], from[64] = { 5 };
long out[64];

static void
leave (int number)
{
  _exit (to[0] != 5);
}

KEEP void
f (int *to, const int *from, long *out, const short *later, int n)
{
#pragma loopwise trip_count avg(1000)
  for (int i = 0; i < n; i++)
    to[i] += from[i];
  for (int i = 0; i < n; i++)
    {
      while (!ready)
        ;
      out[i] = *later;
    }
}

int
main (void)
{
  signal (SIGALRM, leave);
  ualarm (50000, 0);
  f (to, from, out, 0, 64);
  return 1;
}
