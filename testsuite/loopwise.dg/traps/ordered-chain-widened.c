/* Wide indices show GCC 12 that the terms of an ordered sum are adjacent, and
   it would add them in that order.  */
/* { dg-do run } */
__attribute__ ((noipa)) float
w (const float *x, unsigned n)
{
  float s = 0;
  for (unsigned i = 0; i < n; i++)
    {
      s += x[4 * i + 3];
      s += x[4 * i + 2];
      s += x[4 * i + 1];
      s += x[4 * i];
    }
  return s;
}
float Y[512], Z[512];
int
main ()
{
  Z[3] = 1e30f;
  Z[2] = -1e30f;
  Z[1] = 1;
  return w (Z, 100) != 1;
}
