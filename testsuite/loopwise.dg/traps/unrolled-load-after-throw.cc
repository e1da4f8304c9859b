/* A load that unrolling makes invariant stays behind a pure call that
   throws.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks-not "by unrolling" } } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize("O2")

__attribute__ ((pure, noipa)) int
get (const int *on, int i)
{
  if (on[i])
    throw 1;
  return 0;
}
__attribute__ ((noipa)) void
f (int *__restrict out, const int *__restrict c, int a, int n, const int *on)
{
  for (int i = 0; i < n; i++)
    {
      int u = get (on, i);
      int t = 0;
      for (int k = 0; k < 6; k++)
        t = t * 3 + c[k];
      out[i] = u + a / t;
    }
}
int
main ()
{
  int on[4] = { 1 }, out[4];
  try
    {
      f (out, 0, 1, 4, on);
    }
  catch (int)
    {
      return 0;
    }
  return 1;
}
