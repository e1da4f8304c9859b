/* A division that a fold would make invariant stays behind a loop that
   waits.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks "not folded: without .*, GCC might run a load or a division too early" } } */


#include <signal.h>
#include <unistd.h>
volatile int ready;
__attribute__ ((noipa)) void
f (int *out, int n, int a, int d)
{
  for (int i = 0; i < n; i++)
    {
      while (!ready)
        ;
      out[i] = a / (d + i / n);
    }
}
void
h (int)
{
  _exit (0);
}
int
main ()
{
  int out[4];
  signal (SIGALRM, h);
  ualarm (50000, 0);
  f (out, 4, 1, 0);
  return 1;
}
