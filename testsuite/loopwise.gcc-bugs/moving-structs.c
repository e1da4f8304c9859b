/* Of one member in two arrays of structs, dependence analysis compares only
   the paths within the struct.  Unroll-and-jam takes the result to mean that
   two rows meet in the same column or not at all.

   Target:    x86_64-linux-gnu
   Flags:     -O3
   Expected:  exit status 0
   Actual:    abort
   Cured by:  -fno-loop-unroll-and-jam
   Versions:  11-12  */

struct cell
{
  int tag, value;
};

__attribute__ ((noipa)) void
f (struct cell *to, const struct cell *from, long w, long h)
{
  for (long y = 0; y < h; y++)
    for (long x = 0; x < w; x++)
      to[y * 16 + x].value = from[y * 16 + x].value + 1;
}

struct cell cells[256];

int
main (void)
{
  /* Row 0 stores 1 to cells[16] in column 1; row 1 reads it in column 0.  */
  f (cells + 15, cells, 12, 12);
  if (cells[31].value != 2)
    __builtin_abort ();
}
