/* ivopts takes the address of half a complex number in a struct of reversed
   storage order, and the new reference has the native order.

   Target:    x86_64-linux-gnu
   Flags:     -O2
   Expected:  exit status 0
   Actual:    abort; the sum is 0x03000000
   Cured by:  -fno-ivopts
   Versions:  11-16  */

struct __attribute__ ((scalar_storage_order ("big-endian"))) samples
{
  _Complex int z[64];
} s = { { [7] = 3 + 5i } };

__attribute__ ((noipa)) int
real_sum (long n)
{
  int sum = 0;
  for (long i = 0; i < n; i++)
    sum += __real__ s.z[i];
  return sum;
}

int
main (void)
{
  if (real_sum (64) != 3)
    __builtin_abort ();
}
