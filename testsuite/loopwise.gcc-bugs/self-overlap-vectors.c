/* The vectoriser takes an outer loop with no test of a store against itself.
   Where rows overlap, an earlier row then has the last word.

   Target:    x86_64-linux-gnu
   Flags:     -O3 -fno-loop-interchange
   Expected:  exit status 0
   Actual:    abort
   Cured by:  -fno-tree-vectorize
   Versions:  11-16  */

__attribute__ ((noipa)) void
f (int *restrict out, const int *restrict in, long w, long h)
{
  for (long y = 0; y < h; y++)
    for (long x = 0; x < w; x++)
      out[y + x] = in[x] + in[x + 1] + y;
}

int out[24], zeros[13];

int
main (void)
{
  /* Row 2 is the last to reach out[2].  */
  f (out, zeros, 12, 12);
  if (out[2] != 2)
    __builtin_abort ();
}
