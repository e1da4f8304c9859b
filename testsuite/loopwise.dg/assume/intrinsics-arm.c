/* Arm's intrinsics return, and a promise on their loop costs nothing: it stays
   a low-overhead loop, or a count-down where stock GCC 12 has one.  */
/* { dg-do compile { target arm-none-eabi } } */
/* { dg-options "-mcpu=cortex-m55 -mthumb -mfloat-abi=hard" } */
#include <arm_acle.h>
#include <arm_mve.h>

void
saturates (int16_t *out, const int16_t *in, unsigned n)
{
#pragma loopwise trip_count min(16) multiple(16)
  for (unsigned i = 0; i < n; i++) /* { dg-optimized "assumed min.16. multiple.16." } */
    out[i] = __ssat (in[i] * 3, 16);
}

int64_t
pairs (const int32_t *a, const int32_t *b, unsigned n)
{
  int64_t sum = 0;
#pragma loopwise trip_count min(8) multiple(8)
  while (n--) /* { dg-optimized "assumed min.8. multiple.8." } */
    sum = __smlald (__qadd16 (*a++, 1), *b++, sum);
  return sum;
}

void
predicated (int32_t *v, int n)
{
#pragma loopwise trip_count min(2) multiple(2)
  for (; n > 0; n -= 4, v += 4) /* { dg-optimized "assumed min.2. multiple.2." } */
    {
      mve_pred16_t lanes = vctp32q (n);
      vstrwq_p_s32 (v, vabsq_s32 (vldrwq_z_s32 (v, lanes)), lanes);
    }
}

/* { dg-final { scan-assembler-times "\\tle\\t" 2 { target gcc12 } } } */
/* { dg-final { scan-assembler-not "\\t(cmp|cbz|beq|ble)\\t" } } */
