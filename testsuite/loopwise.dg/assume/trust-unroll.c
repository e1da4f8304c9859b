/* Under trust=unroll, an unroll factor is a promise, but not in a system header.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-trust=unroll" } */
#include "aux/system.h"
#include "test.h"

KEEP void
trusted (int *restrict out, const int *restrict in, int n)
{
#pragma GCC unroll 8
  for (int i = 0; i < n; i++) /* { dg-optimized "assumed multiple.8." } */
    out[i] = in[i] + 1;
}

KEEP void
combined (int *out, int n)
{
#pragma loopwise trip_count multiple(3)
#pragma GCC unroll 4
  for (int i = 0; i < n; i++) /* { dg-optimized "assumed multiple.12." } */
    out[i]++;
}

KEEP void
not_unrolled (int *out, int n)
{
#pragma GCC unroll 1
  for (int i = 0; i < n; i++)
    out[i]++;
}

int
main (void)
{
  static int in[17], out[17];
  trusted (out, in, 16);
  combined (out, 12);
  not_unrolled (out, 3);
  CHECK (system_sum (out, 13) == 13 + 12 + 3 && out[16] == 0);
}

/* { dg-final { scan-remarks-times "loopwise: assumed\[^\n\]*multiple" 2 } } */
