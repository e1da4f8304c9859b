/* A sanitizer would turn a fact into a test, and into a call of its library. */
/* { dg-options "-fsanitize=unreachable" } */
#include <loopwise.h>

void
f (int *v, int n)
{
  LOOPWISE_ASSUME (n < 100); /* { dg-missed "would evaluate 'n < 100'" } */
#pragma loopwise trip_count min(12) multiple(12)
  for (int i = 0; i < n; i++) /* { dg-optimized "assumed" } */
    v[i]++;
}

/* { dg-final { scan-assembler-not "ubsan" } } */
