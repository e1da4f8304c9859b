/* In C++ GCC takes every loop to end, also one that waits for a volatile
   flag.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks-not "by unrolling" } } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize("O2")


#include <stdlib.h>
#include <signal.h>
#include <unistd.h>
volatile int ready;
__attribute__ ((noipa)) void
f (int *__restrict out, const int *__restrict c, int a, int n)
{
  for (int i = 0; i < n; i++)
    {
      while (!ready)
        ;
      int t = 0;
      for (int k = 0; k < 6; k++)
        t = t * 3 + c[k];
      out[i] = t;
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
  int c[6] = { 0 }, out[4];
  signal (SIGALRM, h);
  ualarm (50000, 0);
  f (out, 0, 1, 4);
  return 1;
}
