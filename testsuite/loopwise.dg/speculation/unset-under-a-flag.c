/* A guard must not make GCC lose sight of the flag that 'k' is set under.  */
/* { dg-do compile } */
/* { dg-options "-O3 -fno-unswitch-loops -Wall -fplugin-arg-loopwise-cost-model=off" } */

int opaque (int);
struct s { unsigned n; };
unsigned long
f (struct s *s, float *p, int armed, unsigned char from)
{
  int k;
  if (armed)
    k = opaque (3);
  int i = s->n;
  while (i-- > 0) /* { dg-optimized "widened" } */
    {
      if (armed)
        p[i + (k + 1)] = 0;
      p[(unsigned char) (i + from)] = 0;
      p[(unsigned char) (i + 90)] += 1;
    }
  return 0;
}
