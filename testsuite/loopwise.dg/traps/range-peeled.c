/* A range that the program assumes on one path does not reach another load
   of the same location, once a loop is unrolled up to its limit.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks "by unrolling" { target gcc12 } } } */

/* At other levels GCC may go wrong by itself.  */
#pragma GCC optimize("O2")


struct s
{
  unsigned a[4];
  int z;
};
__attribute__ ((noipa)) void
g (const struct s *restrict s, const unsigned char *restrict c,
   unsigned *restrict o, unsigned *restrict r, int n, int m)
{
  for (int i = 0; i < n; i++, s++, c += 4, o += 8)
    {
      int k = 0, e = s->z;
      do
        {
          unsigned t = s->a[k];
          o[k + 4] = k;
          if (c[k])
            {
              if (t > 10)
                __builtin_unreachable ();
              o[k] = t;
            }
        }
      while (++k < e);
      r[i] = s->a[0] >> 4;
    }
}
struct s a[10] = { { { 1000 } } };
unsigned o[100], r[10];
unsigned char c[60];
int
main ()
{
  g (a, c, o, r, 10, 1);
  return r[0] != 62;
}
