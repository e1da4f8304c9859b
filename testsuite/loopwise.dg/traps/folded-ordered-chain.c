/* A fold does not let the vectoriser reorder a sum.  */
/* { dg-do run { target x86_64 } } */
/* { dg-final { scan-remarks "loopwise: folded" } } */

__attribute__ ((noipa)) float
f (const float *x, long n)
{
  float s = 0;
  for (long i = 0; i < n; i++)
    {
      const float *p = x + 4 * (i % n);
      s = s + p[3] + p[2] + p[1] + p[0];
    }
  return s;
}
float x[512] = { 0, 1, -1e30f, 1e30f };
int
main ()
{
  return f (x, 100) != 1;
}
