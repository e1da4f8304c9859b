/* One loop, in each of the usual ways to count.  */

#include "blocks.h"

void
add_f32 (OUT (float), IN (float), uint32_t n)
{
  AS_LINE (n >= 16 && n % 16 == 0);
  TRIPS (16, 0, 16)
  while (n > 0)
    {
      *out++ = *a++ + *b++;
      n--;
    }
}

void
offset_q31 (OUT (int32_t), const int32_t *a, int32_t offset, int n)
{
  AS_LINE (n >= 16 && n % 16 == 0);
  TRIPS (16, 0, 16)
  for (int i = 0; i < n; i++)
    out[i] = (a[i] >> 1) + offset;
}

void
negate_q15 (int16_t *a, uint32_t n)
{
  AS_LINE (n % 16 == 0);
  TRIPS (0, 0, 16)
  while (n--)
    {
      *a = *a == INT16_MIN ? INT16_MAX : -*a;
      a++;
    }
}

void
shift_q7 (OUT (int8_t), const int8_t *a, const int8_t *end)
{
  AS_LINE (end - a >= 16 && (end - a) % 16 == 0);
  TRIPS (16, 0, 16)
  while (a != end)
    *out++ = *a++ >> 2;
}

void
q15_to_f32 (OUT (float), const int16_t *a, uint32_t n)
{
  AS_LINE (n >= 16 && n <= 1024 && n % 16 == 0);
  TRIPS (16, 1024, 16)
  do
    *out++ = *a++ / 32768.0f;
  while (--n);
}

void
downmix_q15 (OUT (int16_t), const int16_t *a, int samples)
{
  AS_LINE (samples >= 15 && ((samples + 1) & 15) <= 1);
  TRIPS (8, 0, 8)
  for (int i = 0; i < samples; i += 2)
    *out++ = (a[i] + a[i + 1]) >> 1;
}

void
window_f32 (OUT (float), IN (float), int first, int last)
{
  AS_LINE (first < last && (last - first) % 16 == 0);
  TRIPS (16, 0, 16)
  for (int i = first; i < last; i++)
    out[i] = a[i] * b[i];
}

int32_t
peak_q31 (const int32_t *a, uint32_t n)
{
  AS_LINE (n >= 16 && n % 16 == 0);
  int32_t peak = INT32_MIN;
  TRIPS (16, 0, 16)
  for (uint32_t i = 0; i < n; i++)
    if (a[i] > peak)
      peak = a[i];
  return peak;
}

int64_t
power_q15 (const int16_t *a, uint32_t n)
{
  AS_LINE (n >= 16 && n % 16 == 0);
  int64_t sum = 0;
  TRIPS (16, 0, 16)
  for (uint32_t left = n; left > 0; left--, a++)
    sum += *a * *a;
  return sum;
}

void
biquad_f32 (OUT (float), const float *a, struct biquad *s, uint32_t n)
{
  AS_LINE (n >= 16 && n % 16 == 0);
  float s1 = s->s1, s2 = s->s2;
  TRIPS (16, 0, 16)
  for (uint32_t i = 0; i < n; i++)
    {
      float y = s->b0 * a[i] + s1;
      s1 = s->b1 * a[i] - s->a1 * y + s2;
      s2 = s->b2 * a[i] - s->a2 * y;
      out[i] = y;
    }
  s->s1 = s1;
  s->s2 = s2;
}
