/* Unrolled by hand with a tail, or with a special case for short blocks.  */

#include "blocks.h"

#define FOUR_TIMES(step) ((step), (step), (step), (step))

void
scale_f32_by4 (OUT (float), const float *a, float gain, uint32_t n)
{
  VALUES (n % 16 == 0);
  for (uint32_t k = n >> 2; k > 0; k--)
    FOUR_TIMES (*out++ = *a++ * gain);
  for (uint32_t k = n & 3; k > 0; k--)
    *out++ = *a++ * gain;
}

/* The promise is on the tail alone.  */
void
sub_q31_by4 (OUT (int32_t), IN (int32_t), uint32_t n)
{
  AS_LINE (n % 4 == 0);
  for (uint32_t k = n >> 2; k > 0; k--)
    FOUR_TIMES (*out++ = (*a++ >> 1) - (*b++ >> 1));
  TRIPS (0, 0, 4)
  for (uint32_t k = n % 4; k > 0; k--)
    *out++ = (*a++ >> 1) - (*b++ >> 1);
}

float
dot_f32_by4 (IN (float), uint32_t n)
{
  VALUES (n >= 16 && n % 16 == 0);
  float sum = 0;
  for (uint32_t k = n / 4; k > 0; k--)
    FOUR_TIMES (sum += *a++ * *b++);
  for (uint32_t k = n % 4; k > 0; k--)
    sum += *a++ * *b++;
  return sum;
}

static inline int16_t
magnitude (int16_t x)
{
  return x < 0 ? ~x : x;
}

void
abs_q15_by4 (OUT (int16_t), const int16_t *a, int n)
{
  VALUES (n >= 16 && n % 16 == 0);
  int i = 0;
  while (i < (n & ~3))
    FOUR_TIMES ((out[i] = magnitude (a[i]), i++));
  for (; i < n; i++)
    out[i] = magnitude (a[i]);
}

int32_t
mean_q7 (const int8_t *a, uint32_t n)
{
  AS_LINE (n >= 16 && n % 16 == 0);
  int32_t sum = 0;
  uint32_t divisor = n;
  if (n < 8)
    divisor = n + !n;
  TRIPS (16, 0, 16)
  for (uint32_t i = 0; i < n; i++)
    sum += a[i];
  return sum / (int32_t) divisor;
}
