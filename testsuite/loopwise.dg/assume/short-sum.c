/* A sum of a few whole vectors gets no remainder, though GCC would like to take
   four vectors at once.  */
/* { dg-do compile { target { x86_64 && gcc12+ } } } */

void
filter (int *restrict y, const short *x, const short *h, int n, int taps)
{
  for (int i = 0; i < n; i++)
    {
      int sum = 0;
#pragma loopwise trip_count min(8) max(32) multiple(8)
      for (int t = 0; t < taps; t++)
        sum += x[i + t] * h[t];
      y[i] = sum;
    }
}

/* { dg-final { scan-assembler "pmaddwd" } } */
/* { dg-final { scan-assembler-not "imul" } } */
