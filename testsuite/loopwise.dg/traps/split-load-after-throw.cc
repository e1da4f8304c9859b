/* A load that vectors would make invariant stays behind a pure call that
   throws.  */
/* { dg-do run { target { gcc14- && x86_64 && posix } } } */
/* { dg-final { scan-remarks "this GCC might compute" { target gcc12 } } } */

/* At other levels, and from version 15 on, GCC goes wrong by itself.  */
#pragma GCC optimize("O2")

__attribute__ ((noipa, pure)) int
check (int z)
{
  if (z == 0)
    throw 1;
  return z;
}
short y[640];
__attribute__ ((noipa)) void
f (short *__restrict y, const short *__restrict w, int m)
{
  for (int z = 0; z < m; z++, y += 18)
    {
      short c = check (z);
      for (int i = 0; i < 18; i++)
        y[i] += w[i] * c;
    }
}
int
main ()
{
  try
    {
      f (y, 0, 3);
    }
  catch (int)
    {
      return 0;
    }
  return 1;
}
