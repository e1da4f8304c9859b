/* An assumed stride does not let vectors reorder a sum.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks "loopwise: assumed" } } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize("O2")

#include <loopwise.h>
__attribute__ ((noipa)) float
f (const float *x, long n, long step)
{
  float s = 0;
  LOOPWISE_ASSUME (step == 4);
  for (long i = 0; i < n; i++, x += step)
    s = s + x[step - 1] + x[step - 2] + x[step - 3] + x[0];
  return s;
}
float x[512] = { 0, 1, -1e30f, 1e30f };
int
main (void)
{
  return f (x, 100, 4) != 1;
}
