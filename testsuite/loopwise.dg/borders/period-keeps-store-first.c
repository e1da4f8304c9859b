/* An element that is stored and read back, in two spellings, is not unrolled
   into groups.  */
/* { dg-do run { target hosted } } */
struct S { int h[4], a[520]; };

__attribute__ ((noipa)) void
f (struct S *s, int *o, const int *k, int n, long d)
{
  int *p = s->a + d;
  for (long i = 0; i < n; i++)
    {
      p[i] ^= k[i & 3];
      o[i] = s->a[i + d];
    }
}

int
main (void)
{
  static struct S s;
  static int o[512], k[4] = { 5, 6, 7, 8 };
  f (&s, o, k, 512, 1);
  for (int i = 0; i < 512; i++)
    if (o[i] != k[i & 3])
      return 1;
  return 0;
}
