/* A variable that the first trip sets brings no warning.  */
/* { dg-do compile } */
/* { dg-options "-Wall -fplugin-arg-loopwise-cost-model=off" } */

int
f (int *o, int *a, int n, int m)
{
  int r;
  for (int i = 0; i < n; i++) /* { dg-optimized "split at the borders" } */
    {
      if (i == 0)
        r = 0;
      r += a[i];
      o[i] = a[i > m ? i - m : 0];
    }
  return n > 0 ? r : 0;
}
