/* Loop splitting bounds its first loop by MIN (middle, end - 1).  That wraps
   in a 'do' loop that starts at or past its bound and so runs once.

   Target:    x86_64-linux-gnu
   Flags:     -O3
   Expected:  exit status 0
   Actual:    abort; the body runs 6 times
   Cured by:  -fno-split-loops
   Versions:  11-16  */

volatile int early, late;

__attribute__ ((noipa)) void
f (unsigned middle, unsigned end)
{
  unsigned i = 0;
  do
    if (i <= middle)
      early++;
    else
      late++;
  while (++i < end);
}

int
main (void)
{
  f (5, 0);
  if (early != 1)
    __builtin_abort ();
}
