/* The program's own vector sum and difference are left as they are.  */
/* { dg-do run { target { x86_64 && hosted } } } */
/* { dg-additional-options "-lm" } */
#include <fenv.h>
#include <math.h>
typedef float v4 __attribute__ ((vector_size (16)));
typedef int m4 __attribute__ ((vector_size (16)));
__attribute__ ((noipa)) v4
f (float *d, const float *s, int n, v4 a, v4 b, int add)
{
  for (int i = 0; i < n; i++)
    d[i] += s[i];
  if (add)
    return __builtin_shuffle (a + b, (m4){ 0, 0, 2, 2 });
  return __builtin_shuffle (a - b, (m4){ 1, 1, 3, 3 });
}
float D[100], S[100];
int
main ()
{
  v4 a = { 1, INFINITY, 1, 1 };
  feclearexcept (FE_ALL_EXCEPT);
  f (D, S, 100, a, a, 1);
  return !!fetestexcept (FE_INVALID);
}
