/* A pointer to a freed block does not stand for an equal one to a new
   block.  */
/* { dg-do run { target posix } } */
/* { dg-additional-options "-fplugin-arg-loopwise-cost-model=off" } */


#include <stdlib.h>
struct s
{
  int *p;
  int n;
};
__attribute__ ((noipa)) void
renew (struct s *s)
{
  s->p = malloc (64);
  s->p[0] = 0;
}
__attribute__ ((noipa)) void
see (int v)
{
}
__attribute__ ((noipa)) int
f (struct s *s, unsigned char *o, int n)
{
  int *prev = malloc (64);
  for (int i = 0; i < (n & 15); i++)
    prev[i] = i;
  see (prev[n & 3]);
  free (prev);
  renew (s);
  int *now = s->p;
  *now = 1;
  see (0);
  for (int i = 0; i < n; i++)
    {
      unsigned char v = o[i];
      o[i] = 0;
      int *cur = s->p;
      if (v)
        o[i] = *prev;
      *cur += 2;
      prev = cur;
    }
  return 0;
}
unsigned char o[100];
int
main (void)
{
  struct s s;
  o[5] = 1;
  f (&s, o, 15 + 64);
  int r = s.p[0] != 1 + 2 * 79;
  free (s.p);
  return r;
}
