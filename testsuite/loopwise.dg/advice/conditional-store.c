/* A maximum that not every trip stores has vectors once it is local.  */
/* { dg-do compile { target lp64 } } */
/* { dg-options "-O3" } */

void
before (int *most, const int *in, int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed "not certain to be written; keep it in a local variable" } */ /* { dg-bogus "loop vectorized" } */
    if (in[i] > *most)
      *most = in[i];
}

void
after (int *most, const int *in, int n)
{
  int found = *most;
  for (int i = 0; i < n; i++) /* { dg-optimized "loop vectorized" "" { target vect } } */
    if (in[i] > found)
      found = in[i];
  *most = found;
}
