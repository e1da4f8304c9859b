/* Lanes that add and subtract products by turns are not fused.  */
/* { dg-do compile { target x86_64 } } */
/* { dg-additional-options "-mfma -ffp-contract=off" } */
__attribute__ ((noipa)) void
f (double *d, const double *a, const double *b, const double *c, int n,
   int step)
{
  for (int i = 0; i < n; i++, d += step, a += step, b += step, c += step)
    {
      d[0] = a[0] * b[0] - c[0];
      d[1] = a[1] * b[1] + c[1];
    }
}
double A[400], B[400], C[400], D[400];
int
main ()
{
  A[0] = 1 + 0x1p-30;
  B[0] = 1 - 0x1p-30;
  C[0] = 1;
  f (D, A, B, C, 100, 4);
  return D[0] != 0;
}

/* { dg-final { scan-assembler-not "vfm" } } */
