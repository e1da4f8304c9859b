/* A multiple removes the epilogue, also without a min and inside a nest.  */
/* { dg-do run } */
/* { dg-options "-O3" } */
#include "test.h"

/* No iteration is a multiple of 16, though the bound -5 is not.  */
KEEP void
product (int *restrict v, int rows, int columns)
{
#pragma MUST_ITERATE(, , 16)
  for (int k = 0; k < rows * columns; k++) /* { dg-optimized "assumed multiple.16." } */
    v[k] += 3;
}

KEEP int
stacked (const int *v, int n)
{
  int sum = 0;
#pragma MUST_ITERATE(, , 8)
#pragma MUST_ITERATE(8)
  for (int k = 0; k < n; k++) /* { dg-optimized "assumed min.8. multiple.8." } */
    sum += v[k];
  return sum;
}

KEEP int
no_power_of_two (int *v, int n)
{
#pragma loopwise trip_count multiple(12)
  for (int k = 0; k < n; k++)
    v[k] += 1;
  return n;
}

KEEP void
filter (int *restrict y, const int *x, int n, int taps)
{
  for (int i = 0; i < n; i++) /* { dg-bogus "loop vectorized" } */
    {
      int sum = 0;
#pragma loopwise trip_count min(8) max(32) multiple(8)
      for (int t = 0; t < taps; t++) /* { dg-optimized "loop vectorized" "" { target vect } } */
        sum += x[i + t];
      y[i] = sum;
    }
}

int
main (void)
{
  int v[49] = { 0 }, y[3];
  product (v, 6, 8);
  product (v, 0, 5);
  product (v, -1, 5);
  CHECK (v[0] == 3 && v[47] == 3 && v[48] == 0);
  CHECK (stacked (v, 32) == 96);
  CHECK (no_power_of_two (v, 36) == 36 && no_power_of_two (v, -7) == -7);
  CHECK (v[35] == 4 && v[36] == 3);
  filter (y, v + 20, 3, 16);
  CHECK (y[0] == 64 && y[2] == 62);
}

/* { dg-final { scan-dump-times "vectorized 1 loops" 4 "vect" { target vect } } } */
/* { dg-final { scan-dump-not "epilog loop required|niters_vector_mult_vf\[^\n\]* == " "vect" { target vect } } } */
