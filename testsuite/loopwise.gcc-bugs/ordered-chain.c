/* The terms of a floating-point sum are added in their order in memory.

   Target:    x86_64-linux-gnu
   Flags:     -O3
   Expected:  exit status 0
   Actual:    abort; the sum is 0
   Cured by:  -fno-tree-vectorize
   Versions:  11-12  */

__attribute__ ((noipa)) float
f (const float *x, long n)
{
  float sum = 0;
  for (long i = 0; i < n; i++, x += 4)
    sum = sum + x[3] + x[2] + x[1] + x[0];
  return sum;
}

float x[512] = { 0, 1, -1e30f, 1e30f };

int
main (void)
{
  if (f (x, 100) != 1)
    __builtin_abort ();
}
