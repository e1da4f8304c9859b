/* A range that the program assumes on one path does not reach another load
   of the same location, by way of a copy that GCC has made.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks "loopwise: versioned" { target gcc12 } } } */

/* At other levels GCC may go wrong by itself.  */
#pragma GCC optimize("O2")


struct s
{
  unsigned sum;
};
__attribute__ ((noipa)) int
g (struct s *s, unsigned char *o, int n, int c, int d)
{
  int r = 0;
  unsigned t;
  /* threading copies the load */
  if (d)
    o[0] = 2;
  else
    o[1] = 3;
  t = s->sum;
  if (d)
    return t ? 0 : 0;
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
  g (&s, p, 100, 0, 0);
  return p[101] != 15;
}
