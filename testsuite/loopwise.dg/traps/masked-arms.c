/* Of two arms that exclude each other, the store may come first in a vector.  */
/* { dg-do run { target x86_64 } } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */

__attribute__ ((noipa, target ("avx2"))) int
f (int *out, const int *in, const int *restrict c, int n, int size)
{
  int s = 0;
  for (int i = 0; i < n; i++) /* { dg-optimized "versioned to drop 1 check" } */
    if (c[i] > 0)
      {
        if (i >= size)
          __builtin_abort ();
        out[i] = c[i];
      }
    else
      s += in[i];
  return s;
}

int a[201], c[200];

int
main (void)
{
  for (int i = 0; i < 200; i++)
    c[i] = i & 1;
  return __builtin_cpu_supports ("avx2") && f (a, a + 1, c, 200, 200) != 0;
}
