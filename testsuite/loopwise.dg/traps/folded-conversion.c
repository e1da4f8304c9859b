/* A conversion that a fold makes invariant stays behind its test.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks "loopwise: folded" } } */


#include <fenv.h>
float w[4] = { 1e30f };
__attribute__ ((noipa)) void
f (int *out, const int *on, int n, int m)
{
  for (int i = 0; i < n; i++)
    if (on[i])
      out[i] = (int) w[i / n] * m;
}
int
main ()
{
  int on[4] = { 0 }, out[4];
  feclearexcept (FE_ALL_EXCEPT);
  f (out, on, 4, 3);
  return !!fetestexcept (FE_INVALID);
}
