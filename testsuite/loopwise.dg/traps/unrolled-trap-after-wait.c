/* A division that unrolling makes invariant stays behind a loop that waits. */
/* { dg-do run { target { x86_64 && posix } } } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize("O2")

#include <stdlib.h>
#include <signal.h>
#include <unistd.h>
int out[64];
volatile int ready;
__attribute__ ((noipa)) void
h (int n, int a, int b, int c)
{
  int g[6] = { a, b, a, b, a, b };
  for (int i = 0; i < n; i++)
    {
      do
        {
        }
      while (!ready);
      int v = out[i];
      for (int k = 0; k < 6; k++)
        v = v * (c / g[k]) >> 1;
      out[i] = v;
    }
}
void
bye (int s)
{
  _exit (0);
}
int
main ()
{
  signal (SIGALRM, bye);
  ualarm (100000, 0);
  h (64, 0, 1, 5);
  return 1;
}
