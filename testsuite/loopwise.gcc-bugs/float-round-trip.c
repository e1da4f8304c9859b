/* Two doubles that are rounded to float and widened again keep their digits.

   Target:    x86_64-linux-gnu
   Flags:     -O3
   Expected:  exit status 0
   Actual:    abort; both conversions are gone
   Cured by:  -fno-tree-slp-vectorize
   Versions:  11-12  */

__attribute__ ((noipa)) void
f (double *restrict out, const double *in)
{
  out[0] = (float) in[0];
  out[1] = (float) in[1];
}

int
main (void)
{
  double in[2] = { 0.1, 0.1 }, out[2];
  f (out, in);
  if (out[0] != (double) 0.1f)
    __builtin_abort ();
}
