/* NEON's intrinsics return, those that load and store too.  */
/* { dg-do compile { target { aarch64 || arm } } } */
/* { dg-additional-options "-marm -mcpu=cortex-a9 -mfpu=neon -mfloat-abi=hard" { target arm } } */
#include <arm_neon.h>

void
mix (int16_t *out, const int16_t *a, int n)
{
#pragma loopwise trip_count min(4) multiple(4)
  for (int i = 0; i < n; i += 8) /* { dg-optimized "assumed min.4. multiple.4." } */
    vst1q_s16 (out + i, vqaddq_s16 (vld1q_s16 (a + i), vld1q_s16 (out + i)));
}
