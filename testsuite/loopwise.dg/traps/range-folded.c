/* A range that the program assumes on one path does not reach another load
   of the same location, once a counter is folded.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks "loopwise: folded" } } */

/* At other levels GCC may go wrong by itself.  */
#pragma GCC optimize("O2")


volatile int sink;

__attribute__ ((noipa)) void
g (const unsigned *restrict a, const unsigned char *restrict c,
   unsigned *restrict o, unsigned *restrict r, int n)
{
  for (int i = 0; i < n; i++)
    {
      unsigned t = a[i % n];
      o[i] = 0;
      if (c[i])
        {
          if (t > 10)
            __builtin_unreachable ();
          o[i + n] = t;
        }
      r[i] = a[i] >> 4;
      sink = i;
    }
}
unsigned a[60] = { 1000 }, o[60], r[10];
unsigned char c[60];
int
main ()
{
  g (a, c, o, r, 10);
  return r[0] != 62;
}
