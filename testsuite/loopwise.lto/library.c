/* Annotated loops for caller.c to inline.  */

void
scale (int *restrict out, const int *restrict in, int n, int negate)
{
#pragma loopwise trip_count min(16) multiple(16)
  for (int i = 0; i < n; i++)
    if (negate)
      out[i] = -in[i];
    else
      out[i] = 3 * in[i];
}

void
few (int *out, const int *in, int n)
{
#pragma loopwise trip_count max(7)
  for (int i = 0; i < n; i++)
    out[i] = in[i] + 1;
}

unsigned
sum_below (unsigned n)
{
  unsigned sum = 0;
#pragma loopwise disable
  for (unsigned k = 0; k < n; k++)
    sum += k;
  return sum;
}
