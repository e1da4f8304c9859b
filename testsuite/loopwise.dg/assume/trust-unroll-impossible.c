/* { dg-options "-fplugin-arg-loopwise-trust=unroll" } */

void
impossible (int *out, int n)
{
#pragma loopwise trip_count min(1) max(3) /* { dg-error "no trip count keeps 'min.1. max.3.' and is a multiple of the trusted unroll factor 4" } */
#pragma GCC unroll 4
  for (int i = 0; i < n; i++)
    out[i]++;
}
