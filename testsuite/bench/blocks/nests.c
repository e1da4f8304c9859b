/* Loops in loops.  */

#include "blocks.h"

void
fir_q15 (OUT (int16_t), const int16_t *a, const struct filter *f, int n)
{
  const int16_t *taps = f->taps;
  int length = f->length;
  AS_LINE (n >= 16 && n % 16 == 0);
  AS_LINE (length >= 8 && length <= 32 && length % 8 == 0);
  TRIPS (16, 0, 16)
  for (int i = 0; i < n; i++)
    {
      int32_t sum = 0;
      TRIPS (8, 32, 8)
      for (int t = 0; t < length; t++)
        sum += a[i + t] * taps[t];
      out[i] = sum >> 15;
    }
}

void
matvec_f32 (OUT (float), IN (float), uint32_t rows, uint32_t columns)
{
  AS_LINE (columns >= 4 && columns % 4 == 0);
  for (uint32_t r = 0; r < rows; r++)
    {
      float sum = 0;
      const float *v = b;
      TRIPS (4, 0, 4)
      for (uint32_t k = columns; k > 0; k--)
        sum += *a++ * *v++;
      out[r] = sum;
    }
}

void
blend_u8 (OUT (uint8_t), IN (uint8_t), int height, int width, int pitch)
{
  AS_LINE (height >= 1 && width >= 16 && width % 16 == 0);
  TRIPS (1, 0, 1)
  for (int y = 0; y < height; y++)
    {
      TRIPS (16, 0, 16)
      for (int x = 0; x < width; x++)
        out[y * pitch + x] = (a[y * pitch + x] + b[y * pitch + x] + 1) >> 1;
    }
}
