/* The overlap test that loop distribution versions a loop on leaves out the
   last trip of a conditional access.

   Target:    x86_64-linux-gnu
   Flags:     -O3
   Expected:  exit status 0
   Actual:    abort
   Cured by:  -fno-tree-loop-distribution
   Versions:  11-16  */

__attribute__ ((noipa)) void
f (unsigned *a, const unsigned *b, unsigned *c, long n, long lag)
{
  for (long k = 0; k < n; k++)
    {
      a[k] = b[k] + 5;
      if (a[k + 8] & 1)
        c[k + 1] += c[k] + a[k + lag];
    }
}

unsigned m[100], zeros[20];

int
main (void)
{
  for (int i = 0; i < 100; i++)
    m[i] = 1;

  /* Only c[20] lies in a: it is a[0].  The first trip sets it to 5, and the
     last adds c[19] + a[39], which is 40.  */
  f (m + 20, zeros, m, 20, 20);
  if (m[20] != 45)
    __builtin_abort ();
}
