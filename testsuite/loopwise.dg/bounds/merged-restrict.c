/* 'restrict' holds only on the path that makes the load, so on the other the
   merged value is not what memory holds.  */
/* { dg-do run } */

__attribute__ ((noipa)) void
g (void)
{
}

static inline int
maybe_reload (int *restrict a, int *restrict b, int c, int v)
{
  if (c)
    {
      g ();
      v = *a;
    }
  *b = 3;
  return v;
}

__attribute__ ((noipa)) int
k (int *a, int *b, int c, int v, int *o, const int *in, int n)
{
  *a = v;
  v = maybe_reload (a, b, c, v);
  for (int i = 0; i < n; i++)
    o[i] = in[i] + *a;
  return v;
}

int o[100], in[100];

int
main (void)
{
  int x = 7;
  k (&x, &x, 0, 7, o, in, 100);
  return o[5] != 3;
}
