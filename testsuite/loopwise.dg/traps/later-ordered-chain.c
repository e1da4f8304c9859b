/* A fold that gives a later loop its stride does not let vectors reorder a
   sum.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks "loopwise: folded" } } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize("O2")

__attribute__ ((noipa)) float
f (const float *x, const int *key, unsigned n, long m)
{
  unsigned i;
  for (i = 0; i < n; i++)
    if (key[i])
      break;
  long d = i > n ? 2 : 1;
  float s = 0;
  for (long k = 0; k < m; k++, x += 4 * d)
    s = s + x[3 * d] + x[2 * d] + x[d] + x[0];
  return s;
}
float x[512] = { 0, 1, -1e30f, 1e30f };
int key[8];
int
main (void)
{
  return f (x, key, 8, 100) != 1;
}
