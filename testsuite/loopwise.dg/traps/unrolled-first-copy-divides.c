/* A division that is invariant in one copy only stays behind a loop that
   waits.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks-not "by unrolling" } } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize("O2")

#include <signal.h>
#include <unistd.h>
volatile int ready;
__attribute__ ((noipa)) void
f (int *restrict out, int d, int a, int n)
{
  for (int i = 0; i < n; i++)
    {
      while (!ready)
        ;
      for (int k = 0; k < 4; k++)
        out[4 * i + k] = a / (d + k * i);
    }
}
void
h (int s)
{
  _exit (0);
}
int
main ()
{
  int out[16];
  signal (SIGALRM, h);
  ualarm (50000, 0);
  f (out, 0, 1, 4);
  return 1;
}
