/* A comparison that unrolling makes invariant stays behind an exit.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks "by unrolling" { target gcc12 } } } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize("O2")


#include <fenv.h>
__attribute__ ((noipa)) void
f (int *out, const int *on, int n, float a, float b, float t, int p, int q)
{
  float g[6] = { a, b, a, b, a, b };
  for (int i = 0; i < n; i++)
    {
      int v = out[i];
      out[i] = v + 1;
      if (on[i] == 7)
        break;
      for (int k = 0; k < 6; k++)
        v = v * ((g[k] < t ? p : q) * p) >> 1;
      out[i] = v;
    }
}
int
main ()
{
  int on[4] = { 7 }, out[16] = { 0 };
  feclearexcept (FE_ALL_EXCEPT);
  f (out, on, 4, __builtin_nanf (""), 1, 2, 3, 4);
  return !!fetestexcept (FE_INVALID);
}
