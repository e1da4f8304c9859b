/* Products that are added and subtracted by turns are fused, against
   -ffp-contract=off.  It shows only on a processor with FMA.

   Target:    x86_64-linux-gnu
   Flags:     -O3 -ffp-contract=off
   Expected:  exit status 0
   Actual:    abort; the product is not rounded
   Cured by:  -fno-tree-vectorize
   Versions:  12-12  */

__attribute__ ((noipa, target ("fma"))) void
f (double *restrict out, const double *a, const double *b, const double *c)
{
  out[0] = a[0] * b[0] - c[0];
  out[1] = a[1] * b[1] + c[1];
}

double a[2] = { 1 + 0x1p-30 }, b[2] = { 1 - 0x1p-30 }, c[2] = { 1 }, out[2];

int
main (void)
{
  if (__builtin_cpu_supports ("fma"))
    f (out, a, b, c);
  if (out[0] != 0)
    __builtin_abort ();
}
