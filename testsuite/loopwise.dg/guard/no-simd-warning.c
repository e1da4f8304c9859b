/* A loop that loopwise marks for the vectoriser is no OpenMP 'simd' loop.  */
/* { dg-do compile { target x86_64 } } */
/* { dg-options "-O2 -Wall -Werror -mtune=atom -fsimd-cost-model=dynamic" } */

long
f (const long *a, int h, int w)
{
  long s = 0;
  for (int y = 0; y < h; y++) /* { dg-optimized "flattened" } */
    for (int x = 0; x < w; x++)
      {
        long i = (long) y * w + x;
        s += a[4 * i] + a[4 * i + 1] + a[4 * i + 2] + a[4 * i + 3];
      }
  return s;
}

int main (void) { return 0; }
