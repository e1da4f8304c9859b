/* A counter whose later copies in a period have too many terms to write.  */
/* { dg-do run } */
/* { dg-final { scan-remarks-not "unroll a period" } } */

__attribute__ ((noipa)) void
f (int *p, const int *key, int n, int a, int b, int c, int d, int e, int g)
{
  int step = (a + b + c) * (d + e + g);
  for (int i = 0; i < n; i++)
    p[i] ^= key[i & 3] + i * step;
}

int
main (void)
{
  int p[40] = { 0 }, key[4] = { 1, 2, 3, 4 };
  f (p, key, 40, 1, 1, 1, 1, 1, 1);
  return p[39] != 4 + 39 * 9;
}
