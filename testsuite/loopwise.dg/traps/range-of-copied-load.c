/* A range that the program assumes on one path does not reach another load
   of the same location.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-loopwise-cost-model=off" } */
/* { dg-final { scan-remarks "loopwise: versioned" } } */

/* At -Os GCC merges the two loads, and goes wrong, by itself.  */
#pragma GCC optimize("O2")


struct s
{
  unsigned sum;
};
__attribute__ ((noipa)) void
g (struct s *s, unsigned char *o, const unsigned char *c, int n)
{
  for (int i = 0; i < n; i++)
    {
      unsigned t = s->sum;
      o[i] = 1;
      unsigned u = s->sum;
      s->sum = u >> 1;
      o[i + n] = u >> 5;
      if (c[i])
        {
          if (t > 10)
            __builtin_unreachable ();
          o[i] = t;
        }
    }
}
unsigned char c[200], p[200];
int
main (void)
{
  struct s s = { 1000 };
  g (&s, p, c, 100);
  return (p[101] != 15);
}
