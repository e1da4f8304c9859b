/* Versioning the second loop leaves both loops their counts and vectors.  */
/* { dg-do run } */
/* { dg-options "-O3" } */

__attribute__ ((noipa)) void
f (int n, int m, double fade, double gain, double low[64][64], double w[64][48])
{
  int row, col, t;
  for (row = 0; row < n; row++)
    {
      for (col = 0; col <= row; col++) /* { dg-optimized "loop vectorized" "" { target vect } } */
        low[row][col] *= fade;
      for (t = 0; t < m; t++)
        {
          for (col = 0; col <= row; col++) /* { dg-optimized "versioned" } */
          /* { dg-optimized "loop vectorized" "" { target vect } .-1 } */
            low[row][col] += gain * w[row][t] * w[col][t];
        }
    }
}

int
main (void)
{
  static double low[64][64], w[64][48] = { { 2 } };
  f (64, 48, 0.5, 3, low, w);
  return low[0][0] != 12;
}
