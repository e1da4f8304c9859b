/* Loop interchange does not test a store against itself.  Where rows overlap,
   another trip then has the last word.

   Target:    x86_64-linux-gnu
   Flags:     -O3
   Expected:  exit status 0
   Actual:    abort
   Cured by:  -fno-loop-interchange
   Versions:  11-16  */

__attribute__ ((noipa)) void
f (int *restrict out, const int *in, long w, long h, long pitch)
{
  for (long x = 0; x < w; x++)
    for (long y = 0; y < h; y++)
      out[y * pitch + x] = in[y * 16 + x];
}

int out[64], in[192];

int
main (void)
{
  for (int i = 0; i < 192; i++)
    in[i] = i;

  /* Column 0 stores in[16] to out[4], and then column 4 stores in[4].  */
  f (out, in, 12, 12, 4);
  if (out[4] != 4)
    __builtin_abort ();
}
