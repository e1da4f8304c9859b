/* A test that leads to a call goes once it is said to be rare.  */
/* { dg-do compile { target lp64 } } */
/* { dg-options "-O3" } */

int edge (int);

void
before (int *restrict out, const int *restrict in, int n, unsigned shift, unsigned size)
{
  for (int i = 0; i < n; i++) /* { dg-missed "its call; use '__builtin_expect' if it does not" } */ /* { dg-bogus "loop vectorized" } */
    out[i] = i + shift < size ? in[i] + 1 : edge (i);
}

void
after (int *restrict out, const int *restrict in, int n, unsigned shift, unsigned size)
{
  for (int i = 0; i < n; i++) /* { dg-optimized "to drop 1 check" } */ /* { dg-optimized "loop vectorized" "" { target vect } } */
    out[i] = __builtin_expect (i + shift < size, 1) ? in[i] + 1 : edge (i);
}
