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

int
walks_forward (const int *v, int lo, int hi)
{
  int k = lo;
#pragma loopwise disable
  while (k < hi && v[k])
    k++;
  return k >= lo;
}
