/* A lifting step over rows of eight floats, unrolled by its author.  */
#include "kernel.h"

KERNEL void
lift (float *odd, const float *even, unsigned rows, unsigned pitch, float by)
{
#ifdef BY_HAND
  size_t span = ((size_t) rows * pitch + 8) * sizeof *odd;
  if ((uint64_t) rows * pitch + 8 <= UINT32_MAX
      && DISJOINT (odd, span, even, span))
    {
      for (; rows--; odd += pitch, even += pitch)
        {
          float v[8];
#pragma GCC unroll 8
          for (int k = 0; k < 8; k++)
            v[k] = odd[k] + by * even[k];
#pragma GCC unroll 8
          for (int k = 0; k < 8; k++)
            odd[k] = v[k];
        }
      return;
    }
#endif
  for (unsigned r = 0; r < rows; r++)
    {
      odd[r * pitch] += by * even[r * pitch];
      odd[r * pitch + 1] += by * even[r * pitch + 1];
      odd[r * pitch + 2] += by * even[r * pitch + 2];
      odd[r * pitch + 3] += by * even[r * pitch + 3];
      odd[r * pitch + 4] += by * even[r * pitch + 4];
      odd[r * pitch + 5] += by * even[r * pitch + 5];
      odd[r * pitch + 6] += by * even[r * pitch + 6];
      odd[r * pitch + 7] += by * even[r * pitch + 7];
    }
}

void
run (void)
{
  lift (buffer[0], buffer[1], opaque (128), opaque (16), 0.25f);
}
