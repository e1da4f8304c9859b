/* Only the branch that the guard rules out reads 'k', and only where it is
   set.  GCC loses sight of that behind the guard, and must not warn.  */
/* { dg-options "-O2 -Wall -fno-tree-vectorize -fplugin-arg-loopwise-cost-model=off" } */

int opaque (int);
struct s { long n, used; signed char *in; };

unsigned
f (struct s *s, struct s *t, signed char *out, long rows, long step,
   long pitch, int armed)
{
  unsigned sum = 0;
  int k;
  if (armed)
    k = opaque (3);
  for (long y = 0; y < rows; y++) /* { dg-optimized "flattened 2 loops" } */
    for (long x = 0; x < t->n; x += step) /* { dg-optimized "for one mode" } */
      {
        unsigned at = s->used++;
        if (armed)
          out[at] = k & 6; /* { dg-bogus "uninitialized" } */
        sum += s->in[y * pitch + x];
      }
  return sum;
}
