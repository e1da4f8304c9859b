/* Fixed point with Arm's DSP instructions, or their meaning in C.  */

#include "blocks.h"

#ifdef __ARM_FEATURE_DSP
#include <arm_acle.h>
#define saturate(x) __ssat (x, 16)
#define add_pairs __qadd16
#define accumulate_pairs __smlald
#else
static inline int32_t
saturate (int32_t x)
{
  return x < INT16_MIN ? INT16_MIN : x > INT16_MAX ? INT16_MAX : x;
}

static inline int32_t
add_pairs (int32_t x, int32_t y)
{
  uint32_t high = saturate ((x >> 16) + (y >> 16));
  return high << 16 | (uint16_t) saturate ((int16_t) x + (int16_t) y);
}

static inline int64_t
accumulate_pairs (int32_t x, int32_t y, int64_t sum)
{
  return sum + (x >> 16) * (y >> 16) + (int16_t) x * (int16_t) y;
}
#endif

static inline int32_t
pair_at (const int16_t *p)
{
  int32_t pair;
  __builtin_memcpy (&pair, p, sizeof pair);
  return pair;
}

void
gain_q15 (OUT (int16_t), const int16_t *a, int16_t gain, uint32_t n)
{
  AS_LINE (n >= 16 && n % 16 == 0);
  TRIPS (16, 0, 16)
  for (uint32_t i = 0; i < n; i++)
    out[i] = saturate (a[i] * gain >> 12);
}

void
mix_q15_pairs (OUT (int16_t), IN (int16_t), uint32_t n)
{
  VALUES (n >= 16 && n % 16 == 0);
  VALUES (((uintptr_t) out | (uintptr_t) a | (uintptr_t) b) % 4 == 0);
  for (uint32_t k = n >> 1; k > 0; k--, out += 2, a += 2, b += 2)
    {
      int32_t sum = add_pairs (pair_at (a), pair_at (b));
      __builtin_memcpy (out, &sum, sizeof sum);
    }
  if (n & 1)
    *out = saturate (*a + *b);
}

int64_t
dot_q15_pairs (IN (int16_t), uint32_t n)
{
  AS_LINE (n / 2 >= 8 && n / 2 % 8 == 0);
  int64_t sum = 0;
  TRIPS (8, 0, 8)
  for (uint32_t k = n / 2; k > 0; k--, a += 2, b += 2)
    sum = accumulate_pairs (pair_at (a), pair_at (b), sum);
  return sum;
}
