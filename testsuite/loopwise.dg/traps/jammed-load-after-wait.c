/* A load that vectors would make invariant stays behind a wait, when all
   rows would be one group.  */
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
float y[64], x[64], h[64];
__attribute__ ((noipa)) void
f (float *restrict y, const float *restrict x, const float *restrict h,
   const float *restrict w, int m)
{
  for (int z = 0; z < m; z++, y += 8)
    {
      while (!ready)
        ;
      for (int i = 0; i < 8; i++)
        {
          float s = 0;
          for (int t = 0; t < 40; t++)
            s += x[i + t] * h[t];
          y[i] = s * w[i];
        }
    }
}
int
main (void)
{
  signal (SIGALRM, leave);
  ualarm (50000, 0);
  f (y, x, h, 0, 3);
  return 1;
}
