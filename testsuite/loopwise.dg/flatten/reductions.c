/* Values carried from row to row.  A floating-point sum keeps its order.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off -ffp-contract=off" } */
#include "../guard/aux/twin.h"

static struct { float f[128], sum; unsigned a[128], result; } m;

TWIN (float, float_sum, (const float *f, int h, int w, int pitch), { /* { dg-optimized "flattened 2 loops into 1" } */
  float sum = 0;
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      sum += f[y * pitch + x];
  return sum;
})

TWIN (unsigned, sum_and_peak, (const unsigned *a, int h, int w), { /* { dg-optimized "flattened 2 loops into 1" } */
  unsigned sum = 5, peak = 0;
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++) {
      sum += a[y * w + x];
      peak = a[y * w + x] > peak ? a[y * w + x] : peak;
    }
  return sum ^ peak;
})

TWIN (void, in_memory, (unsigned *sum, const unsigned *a, int h, int w), { /* { dg-optimized "flattened 2 loops into 1" } */
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      *sum += a[y * w + x];
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (i, 0, 127)
    m.f[i] = (float) (int) m.a[i] / (1 << i % 23);
  FROM_TO (h, -1, 7)
    FROM_TO (w, -1, 14) {
      SAME (m.sum = float_sum, m.f, h, w, w);
      SAME (m.sum = float_sum, m.f, h, w, w + 1);
      SAME (m.result = sum_and_peak, m.a, h, w);
      SAME (in_memory, &m.result, m.a, h, w);
      SAME (in_memory, m.a + 20, m.a, h, w);
    }
}
