/* Lanes that add and subtract use a subnormal operand under flush-to-zero.  */
/* { dg-do run { target { x86_64 && hosted } } } */
#include <xmmintrin.h>
__attribute__ ((noipa)) void
g (float *d, const float *a, const float *b, int n)
{
  for (int i = 0; i < n; i++)
    {
      d[2 * i] = a[2 * i] + b[2 * i];
      d[2 * i + 1] = a[2 * i + 1] - b[2 * i + 1];
    }
}
float a[400], b[400], d[400];
int
main ()
{
  a[0] = 0x1p-125f;
  b[0] = 0x1p-127f;
  _MM_SET_FLUSH_ZERO_MODE (_MM_FLUSH_ZERO_ON);
  g (d, a, b, 100);
  return d[0] != 0x1.4p-125f;
}
