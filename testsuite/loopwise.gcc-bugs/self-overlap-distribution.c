/* Loop distribution takes a load and a store with the same subscript to meet
   only within a trip.  Where rows overlap, every load then precedes the store
   that it should have seen.

   Target:    x86_64-linux-gnu
   Flags:     -O3
   Expected:  exit status 0
   Actual:    abort
   Cured by:  -fno-tree-loop-distribute-patterns
   Versions:  11-16  */

__attribute__ ((noipa)) void
f (int *restrict p, int *restrict out, long w, long h, long pitch)
{
  for (long y = 0; y < h; y++)
    for (long x = 0; x < w; x++)
      {
        int old = p[y * pitch + x];
        p[y * pitch + x] = 0;
        out[y * 64 + x] = old * 3;
      }
}

int p[128], out[20 * 64];

int
main (void)
{
  for (int i = 0; i < 128; i++)
    p[i] = 1;

  /* Row 0 has cleared p[4], with which row 1 starts.  */
  f (p, out, 20, 20, 4);
  if (out[64] != 0)
    __builtin_abort ();
}
