/* A fast copy tells GCC nothing about the next nest, so that is interchanged as
   it would be without the plugin.  */
/* { dg-do compile { target { vect && lp64 } } } */
/* { dg-options "-O3" } */

void both (int *restrict to, const int *restrict from, int *row, unsigned first, unsigned w, long n) {
  for (unsigned i = 0; i < w; i++) /* { dg-optimized "loopwise: .*widened" } */
    row[first + i] += 3;
  for (long x = 0; x < n; x++) /* { dg-optimized "loops interchanged" } */
    for (long y = 0; y < n; y++)
      to[y * 512 + x] = from[y * 512 + x] + 1;
}
