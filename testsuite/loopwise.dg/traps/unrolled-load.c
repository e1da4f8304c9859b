/* At constant indices GCC 12 would hoist loads that lie far outside their
   variable.  */
/* { dg-do run { target lp64 } } */
/* { dg-additional-options "-w -fno-strict-aliasing" } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize ("O2")

int small[2];
struct row
{
  int v;
  char pad[1 << 24];
};
struct large
{
  struct row r[4];
};
__attribute__ ((noipa)) int
f (const int *in, int n)
{
  struct large *h = (struct large *) small;
  int s = 0;
  for (int i = 0; i < n; i++)
    if (in[i])
      for (int k = 0; k < 4; k++)
        s = s * 3 + h->r[k].v;
  return s;
}
__attribute__ ((noipa)) int
g (const int *in, int n)
{
  struct large *h = (struct large *) small;
  int s = 0;
  for (int i = 0; i < n; i++)
    for (int k = 0; k <= in[i]; k++)
      s = s * 3 + h->r[k].v;
  return s;
}
int in[64];
int
main (int c, char **v)
{
  return f (in, 64) + g (in, 64);
}
