/* A counter whose step overflows when it is multiplied by the period.  */
/* { dg-do run } */
/* { dg-final { scan-remarks-not "unroll a period" } } */

__attribute__ ((noipa)) void
f (unsigned long long *p, const unsigned long long *key, int n,
   unsigned long long h)
{
  for (int i = 0; i < n; i++)
    {
      p[i] ^= key[i & 3] ^ h;
      h += 0x9E3779B97F4A7C15ull;
    }
}

int
main (void)
{
  unsigned long long p[40] = { 0 }, key[4] = { 1, 2, 3, 4 };
  f (p, key, 40, 0);
  return p[39] != (4 ^ 39 * 0x9E3779B97F4A7C15ull);
}
