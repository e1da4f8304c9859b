/* Unrolling gives an ordered sum four terms a trip, which GCC 12 would add in
   the order in which they lie in memory.  */
/* { dg-do run } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize ("O2")

__attribute__ ((noipa)) float
g (const float *x, int n)
{
  float s = 0;
  for (int i = 0; i < n; i++)
    for (int k = 3; k >= 0; k--)
      s += x[4 * i + k];
  return s;
}
float Y[512];
int
main ()
{
  Y[3] = 1e30f;
  Y[2] = -1e30f;
  Y[1] = 1;
  return g (Y, 100) != 1;
}

/* { dg-final { scan-remarks "by unrolling" } } */
