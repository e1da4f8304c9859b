/* A remainder with room for three vectors keeps them.  */
/* { dg-do run } */
/* { dg-options "-O3" } */

__attribute__ ((noipa)) void
f (float *restrict d, const float *restrict s, int n)
{
  int i = 0;
  for (; i + 16 <= n; i += 16)
    for (int k = 0; k < 16; k++)
      d[i + k] += s[i + k];
  for (; i < n; i++) /* { dg-optimized "at most 15 times" } */
    /* { dg-optimized "loop vectorized" "" { target vect } .-1 } */
    d[i] += s[i];
}

int
main (void)
{
  static float d[28], s[28] = { [27] = 1 };
  f (d, s, 28);
  return d[27] != 1;
}
