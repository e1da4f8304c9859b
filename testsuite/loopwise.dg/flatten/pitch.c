/* Rows that are padded, overlap or run backwards stay apart.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { uint16_t a[256], b[256]; } m;

TWIN (void, gain, (uint16_t *p, int h, int w, int pitch), { /* { dg-optimized "flattened 2 loops into 1, when (pitch == w|w == pitch)" } */
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      p[y * pitch + x] *= 3;
})

TWIN (void, blend, (uint16_t *out, ptrdiff_t out_pitch, const uint16_t *in, ptrdiff_t in_pitch, int h, int w), { /* { dg-optimized "flattened 2 loops into 1, when .* and " } */
  for (int y = 0; y < h; y++, out += out_pitch, in += in_pitch)
    for (int x = 0; x < w; x++)
      out[x] += in[x];
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (h, -1, 5)
    FROM_TO (w, -1, 11)
      FROM_TO (pitch, -12, 12) {
        SAME (gain, m.a + 100, h, w, pitch);
        SAME (blend, m.a + 100, pitch, m.b + 100, w, h, w);
        SAME (blend, m.a + 100, w, m.b + 100, pitch, h, w);
        SAME (blend, m.a + 100, w, m.a + 100 + pitch, w, h, w);
      }
}
