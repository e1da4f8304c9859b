/* A range that the program assumes after the loop, on one path, does not
   reach the value that the fast loop loads.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-loopwise-cost-model=off" } */
/* { dg-final { scan-remarks "loopwise: versioned" } } */


struct s
{
  unsigned sum;
};

__attribute__ ((noipa)) int
g (struct s *s, unsigned char *o, int n, int c)
{
  unsigned t = s->sum;
  for (int i = 0; i < n; i++)
    {
      o[i] = 1;
      s->sum = s->sum >> 1;
      o[i + n] = s->sum >> 4;
    }
  if (c)
    {
      if (t > 10)
        __builtin_unreachable ();
      return t;
    }
  return 0;
}

unsigned char p[200];

int
main (void)
{
  struct s s = { 1000 };
  g (&s, p, 100, 0);
  return p[101] != 15;
}
