/* Conditions on the alignment of pointers, as they are written for several
   compilers.  */
/* { dg-do run } */
/* { dg-options "-O3 -D_nassert=LOOPWISE_ASSUME -Wno-pointer-to-int-cast" } */
#include "test.h"
#include <loopwise.h>

typedef __UINTPTR_TYPE__ address;

KEEP void
by_remainder (float *restrict out, const float *in, int n)
{
  _nassert ((int) out % 16 == 0); /* { dg-optimized "assumed '.int. out % 16 == 0'" } */
  _nassert (((address) in & 15) == 0);
  _nassert (n > 0 && n % 4 == 0);
  for (int i = 0; i < n; i++)
    out[i] = in[i] + 1;
}

KEEP void
together (float *restrict out, const float *in, unsigned n)
{
  LOOPWISE_ASSUME (!(((address) out | (address) in | n) & 15));
  while (n--)
    *out++ = *in++ + 2;
}

KEEP void
with_an_offset (float *restrict out, const float *in)
{
  LOOPWISE_ASSUME ((address) out % 16 == 4 && (address) (in + 3) % 16 == 0);
  for (int i = 3; i < 19; i++)
    out[i] = in[i] + 3;
}

/* No built-in takes such a pointer.  */
int
of_a_function (void (*a) (void), void (**b) (void))
{
  LOOPWISE_ASSUME ((address) a % 4 == 0);
  *b = a;
  return a == b[1];
}

int
main (void)
{
  static _Alignas (16) float a[24], b[24];
  by_remainder (a, b, 8);
  CHECK (a[7] == 1 && a[8] == 0);
  together (b, a, 16);
  CHECK (b[7] == 3 && b[15] == 2 && b[16] == 0);
  with_an_offset (a + 1, b + 1);
  CHECK (a[3] == 1 && a[4] == 6 && a[19] == 3 && a[20] == 0);
}

/* { dg-final { scan-assembler "movaps" { target x86_64 } } } */
/* { dg-final { scan-assembler-not "movups|addss" { target x86_64 } } } */
