/* Under 'ivdep', a load moves ahead of a store of the same iteration.

   Target:    x86_64-linux-gnu
   Flags:     -O3
   Expected:  exit status 0
   Actual:    abort; a[2] is 0
   Cured by:  -fno-tree-vectorize
   Versions:  11-16  */

__attribute__ ((noipa)) void
f (unsigned char *out, unsigned char *in, long n, long step)
{
#pragma GCC ivdep
  for (long i = 0; i < n; i++)
    {
      out[i * step] = in[i * step] * 3;
      out[i * step + 1] = in[i * step + 1] * 3;
    }
}

int
main (void)
{
  unsigned char a[200] = { 1 };
  f (a + 1, a, 64, 3);
  if (a[2] != 9)
    __builtin_abort ();
}
