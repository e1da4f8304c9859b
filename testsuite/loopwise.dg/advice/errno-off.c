/* The loop of errno.c has vectors once its advice is followed.  */
/* { dg-do compile { target { x86_64 && lp64 && hosted } } } */
/* { dg-options "-O3 -fno-math-errno" } */

void
roots (float *out, const float *in, int n)
{
  for (int i = 0; i < n; i++) /* { dg-optimized "loop vectorized" } */
    out[i] = __builtin_sqrtf (in[i]);
}
