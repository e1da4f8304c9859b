/* A division that unrolling makes invariant stays behind a call that throws.
 */
/* { dg-do run { target { x86_64 && hosted } } } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize("O2")

__attribute__ ((used)) int out[64];
__attribute__ ((noipa, pure)) int
check (int i)
{
  if (i == 0)
    throw 1;
  return i;
}
__attribute__ ((noipa)) void
h (int n, int a, int b, int c)
{
  int g[6] = { a, b, a, b, a, b };
  for (int i = 0; i < n; i++)
    {
      int v = check (i);
      for (int k = 0; k < 6; k++)
        v = v * (c / g[k]) >> 1;
      out[i] = v;
    }
}
int
main ()
{
  try
    {
      h (64, 0, 1, 5);
    }
  catch (int)
    {
      return 0;
    }
  return 1;
}
