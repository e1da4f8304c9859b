/* A branch on a value is no proof of the range that the program assumes for
   it on another path.  */
/* { dg-do run } */
/* { dg-final { scan-remarks "loopwise: folded" } } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize("O2")

volatile int sink;
__attribute__ ((noipa)) unsigned
g (const unsigned *restrict a, unsigned *restrict r, int n, int c, unsigned u,
   unsigned v, unsigned w, unsigned x)
{
  unsigned t = a[0];
  sink = 0;
  unsigned j = u + v + w + x;
  j -= u;
  j -= w;
  j -= v;
  j -= x;
  if (a[j] == 5)
    sink = 2;
  for (int i = 0; i < n; i++)
    {
      r[i] = a[i / n] >> 4;
      sink = i;
    }
  if (c)
    {
      if (t > 10)
        __builtin_unreachable ();
      return t;
    }
  return 0;
}
unsigned a[60] = { 1000 }, r[10];
int
main ()
{
  g (a, r, 10, 0, 1, 2, 3, 4);
  return r[5] != 62;
}
