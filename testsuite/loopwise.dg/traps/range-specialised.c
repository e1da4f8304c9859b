/* A range that the program assumes on one path does not reach another load
   of the same location, in a copy for a likely count.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks "versioned to unroll" { target gcc12 } } } */

/* At other levels GCC may go wrong by itself.  */
#pragma GCC optimize("O2")


__attribute__ ((noipa)) void
g (const unsigned *restrict a, const unsigned char *restrict c,
   unsigned *restrict o, unsigned *restrict r, int n, int m)
{
  if (m == 2)
    r[9] = 1;
  for (int i = 0; i < n; i++, a += 6, c += 6, o += 6)
    {
      for (int k = 0; k < m; k++)
        {
          unsigned t = a[k];
          o[k] = t;
          o[k] = 0;
          if (c[k])
            {
              if (t > 10)
                __builtin_unreachable ();
              o[k] = t;
            }
        }
      r[i] = a[1] >> 4;
    }
}
unsigned a[60] = { 0, 1000 }, o[60], r[10];
unsigned char c[60];
int
main ()
{
  g (a, c, o, r, 10, 2);
  return r[0] != 62;
}
