/* A load that vectors would make invariant stays behind a wait that never
   ends.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks "this GCC might compute" { target gcc12 } } } */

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
char y[640];
__attribute__ ((noipa)) void
f (char *restrict y, const char *restrict w, int m)
{
  for (int z = 0; z < m; z++, y += 16)
    {
      while (!ready)
        ;
      for (int r = 0; r < 4; r++)
        for (int i = 0; i < 4; i++)
          y[4 * r + i] += w[4 * r + i] * 3;
    }
}
int
main (void)
{
  signal (SIGALRM, leave);
  ualarm (50000, 0);
  f (y, 0, 3);
  return 1;
}
