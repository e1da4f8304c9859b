/* A marked loop that the vectoriser declines is still unrolled.  */
/* { dg-do compile { target { x86_64 && gcc12 } } } */
/* { dg-options "-O2 -fpeel-loops" } */


long
f (const long *a, const long *b, int n)
{
  long s = 0;
  for (int i = 0; i < (n & 6); i++) /* { dg-optimized "completely unrolled" } */
    s += a[i] * b[i];
  return s;
}
