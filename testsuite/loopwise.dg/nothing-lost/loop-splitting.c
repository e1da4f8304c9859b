/* A loop that GCC cuts in two at a test of its counter is left to it.  */
/* { dg-do compile } */
/* { dg-options "-O3" } */

__attribute__ ((noipa)) void
f (int *a, int *b, int *c, int n, int k, int *s)
{
  for (int i = 0; i < n; i++) /* { dg-missed "not versioned: it would save too little" } */
    {
      int t = s[0] * s[1] + s[2] * s[3];
      if (i < k)
        a[i] = b[i] + t;
      else
        a[i] = c[i] * t;
    }
}

/* { dg-final { scan-remarks-not "loopwise: versioned" } } */
