/* Unrolling that gives another loop its stride does not let vectors reorder
   a sum.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks "by unrolling" { target gcc12 } } } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize("O2")

static const int size[4] = { 1, 0, 0, 0 };
__attribute__ ((noipa)) float
f (const float *x, long m, int *o, int r)
{
  float s = 0;
  for (int z = 0; z < r; z++)
    {
      long d = 0;
      for (int c = 0; c < 4; c++)
        {
          o[c] = o[c] * 3 + (o[c + 4] >> 2) + d;
          d += size[c];
        }
      const float *p = x;
      for (long k = 0; k < m; k++, p += 4 * d)
        s = s + p[3 * d] + p[2 * d] + p[d] + p[0];
    }
  return s;
}
float x[512] = { 0, 1, -1e30f, 1e30f };
int o[8];
int
main (void)
{
  return f (x, 100, o, 1) != 1;
}
