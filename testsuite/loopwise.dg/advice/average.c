/* At -O2 a plain loop in code that sets something up gets vectors with an 'avg', or with -O3.  */
/* { dg-do compile { target lp64 } } */

void
before (int *out, int *in, int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed "long enough .*; give it an 'avg' or use '-O3'" "" { target { vect && gcc12+ } } } */ /* { dg-bogus "loop vectorized" } */
    out[i] += in[i];
  __builtin_free (in);
}

void
with_average (int *out, int *in, int n)
{
#pragma loopwise trip_count avg(64)
  for (int i = 0; i < n; i++) /* { dg-optimized "loop vectorized" "" { target { vect && gcc12+ } } } */
    out[i] += in[i];
  __builtin_free (in);
}

__attribute__ ((optimize ("O3"))) void
at_level_3 (int *out, int *in, int n)
{
  for (int i = 0; i < n; i++) /* { dg-optimized "loop vectorized" "" { target vect } } */
    out[i] += in[i];
  __builtin_free (in);
}
