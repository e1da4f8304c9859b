/* Nothing is folded where a plain address would lose the byte order.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks "not folded: without .* GCC might miscompile a loop" } } */

struct __attribute__ ((scalar_storage_order ("big-endian"))) samples
{
  _Complex int z[64];
} s = { { [7] = 3 + 5i } };
__attribute__ ((noipa)) int
f (long n)
{
  int sum = 0;
  for (long i = 0; i < n; i++)
    sum += __real__ s.z[i % n];
  return sum;
}
int
main (void)
{
  return f (64) != 3;
}
