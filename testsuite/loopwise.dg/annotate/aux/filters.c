#include "filters.h"

void
fir (const q15 *restrict x, const q15 *restrict h, q15 *restrict y, int taps,
     int samples)
{
  int i, j, sum;
#pragma MUST_ITERATE (BLOCK, , BLOCK);
  for (j = 0; j < samples; j++)
    {
      sum = 0;
#pragma MUST_ITERATE(8, MAX_TAPS, 8);
#pragma PROB_ITERATE(16, 32);
      for (i = 0; i < taps; i++)
        sum += x[i + j] * h[i];
      y[j] = sum >> 15;
    }
}

void
gain (const q15 *restrict x, q15 *restrict y, q15 factor, unsigned samples)
{
#pragma MUST_ITERATE(BLOCK, 4294967295, BLOCK)
#pragma UNROLL(2)
  while (samples--)
    *y++ = (*x++ * factor) >> 15;
}

void
iir (cascade *c, const q15 *x, q15 *y, int samples)
{
  int n, s;
#pragma loop_count min(BLOCK), max(max (BLOCK, 4096)), avg(256)
  for (n = 0; n < samples; n++)
    {
      int v = x[n];
#pragma MUST_ITERATE(1, sizeof c->section / sizeof (biquad));
      for (s = 0; s < c->sections; s++)
        {
          biquad *q = &c->section[s];
          int out = (q->b[0] * v + q->state[0]) >> 14;
          q->state[0] = q->b[1] * v - q->a[0] * out + q->state[1];
          q->state[1] = q->b[2] * v - q->a[1] * out;
          v = min (max (out, -32768), 32767);
        }
      y[n] = v;
    }
}

int
decimate (const q15 *restrict x, const q15 *end, q15 *restrict y)
{
  int n = 0;
#pragma clang loop vectorize(enable) min_iteration_count(BLOCK / 2)
  for (; x != end; x += 2)
    y[n++] = (x[0] + x[1]) >> 1;
  return n;
}

int
first_above (const q15 *x, int samples, q15 level)
{
  int i;
#pragma MUST_ITERATE(BLOCK, , BLOCK);
  for (i = 0; i < samples; i++)
    if (x[i] > level)
      break;
  return i;
}

void
invert (unsigned char *image, int rows, int columns)
{
  int x, y;
#pragma COALESCE_LOOP;
  _Pragma ("loopbound min 1 max 480")
  for (y = 0; y < rows; y++)
    {
      _Pragma ("loopbound min 4 max 640")
      for (x = 0; x < columns; x++)
        image[y * columns + x] ^= 255;
    }
}
