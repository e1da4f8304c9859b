/* GCC loads both members, each under 'restrict', though the program reads
   one.  The other is stale after the store.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-loopwise-cost-model=off" } */
/* { dg-final { scan-remarks "loopwise: versioned" } } */


struct pair
{
  int x, y;
};
static inline int
pick (struct pair *restrict a, int *restrict b, int c)
{
  int v = c ? a->x : a->y;
  *b = 3;
  return v;
}
__attribute__ ((noipa)) int
k (struct pair *a, int *b, int c, int *o, const int *in, int n)
{
  int v = pick (a, b, c);
  for (int i = 0; i < n; i++)
    o[i] = in[i] + a->y;
  return v;
}
int o[100], in[100];
int
main (void)
{
  struct pair p = { 1, 7 };
  k (&p, &p.y, 1, o, in, 100);
  return o[5] != 3;
}
