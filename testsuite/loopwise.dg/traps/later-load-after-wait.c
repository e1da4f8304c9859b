/* Nothing is folded that could take a load of a later loop ahead of a wait.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks "run a load or a division too early" } } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize("O2")

#include <signal.h>
#include <unistd.h>
volatile int ready;
void
leave (int s)
{
  _exit (0);
}
__attribute__ ((used)) int y[64], key[8];
__attribute__ ((noipa)) void
f (int *restrict y, const int *p, unsigned n, int m)
{
  unsigned j;
  for (j = 0; j < n; j++)
    if (key[j])
      break;
  int over = j > n;
  for (int z = 0; z < m; z++)
    {
      while (!ready)
        ;
      y[z] = p[z * over];
    }
}
int
main (void)
{
  signal (SIGALRM, leave);
  ualarm (50000, 0);
  f (y, 0, 8, 3);
  return 1;
}
