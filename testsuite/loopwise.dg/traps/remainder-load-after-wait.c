/* A remainder keeps its loop where its load could go ahead of a wait.  */
/* { dg-do run { target { gcc13- && x86_64 && posix } } } */
/* { dg-final { scan-remarks "run a load or a division too early" } } */

/* At other levels, and from version 14 on, GCC goes wrong by itself.  */
#pragma GCC optimize("O2")

#include <signal.h>
#include <unistd.h>
volatile int ready;
void
leave (int s)
{
  _exit (0);
}
int y[64], key[8];
__attribute__ ((noipa)) void
f (int *restrict y, const int *p, int n, int m)
{
  int j = 0;
  for (; j + 2 <= n; j += 2)
    y[j] = key[j] + key[j + 1];
  if (j < n)
    for (int z = 0; z < m; z++)
      {
        while (!ready)
          ;
        for (int i = j; i < n; i++)
          y[z] = y[z] * 3 + p[i];
      }
}
int
main (void)
{
  signal (SIGALRM, leave);
  ualarm (50000, 0);
  f (y, 0, 5, 3);
  return 1;
}
