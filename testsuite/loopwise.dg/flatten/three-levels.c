/* Three levels join, or the inner two if the outer one cannot.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { unsigned a[512], gain[8]; } m;

TWIN (void, dense, (unsigned *a, int d, int h, int w), { /* { dg-optimized "flattened 3 loops into 1" } */
  for (int z = 0; z < d; z++)
    for (int y = 0; y < h; y++)
      for (int x = 0; x < w; x++)
        a[(z * h + y) * w + x] += 1;
})

TWIN (void, padded, (unsigned *a, int d, int h, int w, int plane, int pitch), { /* { dg-optimized "flattened 3 loops into 1, when" } */
  for (int z = 0; z < d; z++)
    for (int y = 0; y < h; y++)
      for (int x = 0; x < w; x++)
        a[z * plane + y * pitch + x] += 1;
})

TWIN (void, per_plane, (unsigned *restrict a, const unsigned *gain, int d, int h, int w), { /* { dg-optimized "flattened 2 loops into 1" } */
  for (int z = 0; z < d; z++)
    for (int y = 0; y < h; y++)
      for (int x = 0; x < w; x++)
        a[(z * h + y) * w + x] *= gain[z];
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (d, -1, 4)
    FROM_TO (h, -1, 4)
      FROM_TO (w, -1, 6) {
        SAME (dense, m.a, d, h, w);
        SAME (per_plane, m.a, m.gain, d, h, w);
        FROM_TO (pitch, w, w + 1)
          FROM_TO (pad, 0, 1) {
            SAME (padded, m.a, d, h, w, h * pitch + pad, pitch);
            SAME (padded, m.a, d, h, w, h * w + pad, pitch);
          }
      }
}
