/* The vectoriser's own remarks give the reason for which it declined: here, a
   limit on data references.  */
/* { dg-do compile { target x86_64 } } */
/* { dg-options "-O2 -ftree-vectorize -fvect-cost-model=very-cheap --param=loop-max-datarefs-for-datadeps=0" } */
/* { dg-additional-options "-fopt-info-vec-missed -fopt-info-loop-missed" } */

void
add (int *out, const int *in, int n)
{
#pragma loopwise trip_count avg(64)
  for (int i = 0; i < n; i++) /* { dg-missed "turned the loop down; '-fopt-info-vec-missed' says why" } */
    out[i] += in[i];
}

/* { dg-final { scan-remarks "loop-max-datarefs-for-datadeps" } } */
