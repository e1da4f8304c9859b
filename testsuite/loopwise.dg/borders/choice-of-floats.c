/* A merge of floats under a border is no polynomial.  */
/* { dg-do run { target hosted } } */
__attribute__ ((noipa)) void
f (int *restrict o, const int *a, float *g, int n, int m)
{
  for (int i = 0; i < n; i++)
    {
      int t = i > 0;
      float x = t, y = x + 1.5f;
      o[i] = a[i - t];
      g[i + 256] = x * y;
      g[i] = i < m ? x : y;
    }
}

int
main (void)
{
  static int o[256], a[256];
  static float g[512];
  f (o, a, g, 256, 100);
  for (int i = 1; i < 256; i++)
    if (g[i] != (i < 100 ? 1 : 2.5f))
      return 1;
  return 0;
}
