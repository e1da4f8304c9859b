/* A comparison of floating-point values is not passed off as one with 0,
   nor made where the program does not make it.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks "for one mode, when its branch goes that way" { target gcc12 } } } */
/* { dg-final { scan-remarks-not "lim .= 0" } } */

#include <fenv.h>
__attribute__ ((used)) float lim, buf[256];
__attribute__ ((noipa)) void
f (float *out, const int *on, int n, int m, int p, int q)
{
  for (int i = 0; i < n; i++)
    if (on[i])
      for (int j = 0; j < 64; j++)
        out[i * 64 + j] += j * ((lim < 2 ? p : q) * p);
}
int
main ()
{
  int on[4] = { 0 };
  lim = __builtin_nanf ("");
  feclearexcept (FE_ALL_EXCEPT);
  f (buf, on, 4, 64, 3, 4);
  return !!fetestexcept (FE_INVALID);
}
