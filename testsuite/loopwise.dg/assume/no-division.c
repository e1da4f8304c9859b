/* Neither a count nor a fact takes a division from libgcc.  */
/* { dg-do compile { target arm-none-eabi } } */
/* { dg-options "-mcpu=cortex-m0 -mthumb -mfloat-abi=soft -funroll-loops" } */
#include <loopwise.h>

void
by_threes (int *v, int n)
{
#pragma loopwise trip_count min(12) multiple(12)
  for (int i = 0; i < n; i += 3) /* { dg-optimized "assumed min.12. multiple.12." } */
    *v++ += 1;
}

void
wide (int *v, long long n)
{
  LOOPWISE_ASSUME (n % 7 == 0 && n / 10 > 1); /* { dg-optimized "assumed" } */
#pragma loopwise trip_count multiple(6)
  for (long long i = 0; i < n; i += 7) /* { dg-optimized "assumed multiple.6." } */
    *v++ += 1;
}

/* { dg-final { scan-assembler-not "__aeabi_u?\[il\]div" } } */
