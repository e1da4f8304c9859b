/* The vectoriser uses type-based alias analysis to move a store ahead of an
   earlier trip's load, though a store may change the type of allocated memory.
   The scheduler is off only because it happens to swap the two back.

   Target:    x86_64-linux-gnu
   Flags:     -O3 -fno-schedule-insns2
   Expected:  exit status 0
   Actual:    abort
   Cured by:  -fno-tree-vectorize
   Versions:  11-16  */

__attribute__ ((noipa)) int
retype (float *out, const int *in, int n)
{
  int sum = 0;
  for (int i = 0; i < n; i++)
    {
      out[i] = 1.0f;
      sum += in[i];
    }
  return sum;
}

int
main (void)
{
  int *p = __builtin_malloc (65 * sizeof (int));
  for (int i = 0; i < 65; i++)
    p[i] = 1;

  /* Each trip makes a float of what the trip before it read as an int.  */
  if (retype ((float *) p, p + 1, 64) != 64)
    __builtin_abort ();
}
