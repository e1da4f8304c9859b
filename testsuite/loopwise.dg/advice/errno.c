/* A square root keeps a loop scalar while it may set errno.  errno-off.c has
   the same loop with the flag.  */
/* { dg-do compile { target { x86_64 && lp64 && hosted } } } */
/* { dg-options "-O3" } */

void
roots (float *out, const float *in, int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed "calls 'sqrtf' .* may set 'errno'; use '-fno-math-errno'" } */ /* { dg-bogus "loop vectorized" } */
    out[i] = __builtin_sqrtf (in[i]);
}
