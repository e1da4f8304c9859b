/* Stencils of three by three get vectors with default arguments.  */
/* { dg-do run } */
#include "../guard/aux/twin.h"

static struct { uint8_t out[256], in[256]; float sum[256], x[256], k[9]; } m;

static inline int clamp (int v, int last) { v = v < 0 ? 0 : v; return v > last ? last : v; }

TWIN (void, clamped, (uint8_t *out, const uint8_t *in, int w, int h), { /* { dg-optimized "split at the borders of" "" { target { x86_64 && gcc12+ } } } */
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++) {
      int s = 0;
      for (int j = -1; j <= 1; j++)
        for (int i = -1; i <= 1; i++)
          s += in[clamp (y + j, h - 1) * w + clamp (x + i, w - 1)];
      out[y * w + x] = s >> 3;
    }
})

TWIN (void, padded, (float *out, const float *in, const float *k, int w, int h), { /* { dg-optimized "split at the borders of" "" { target { x86_64 && gcc12 } } } */
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++) {
      float s = 0;
      for (int j = 0; j < 3; j++)
        for (int i = 0; i < 3; i++) {
          int xx = x + i - 1, yy = y + j - 1;
          if (xx < 0 || xx >= w || yy < 0 || yy >= h)
            continue;
          s += in[yy * w + xx] * k[j * 3 + i];
        }
      out[y * w + x] = s;
    }
})

PLAIN int main (void) {
  SCRAMBLE (m.in);
  FROM_TO (i, 0, 255) m.x[i] = m.in[i], m.k[i % 9] = i % 7;
  FROM_TO (w, 0, 60) FROM_TO (h, 0, 4) {
    SAME (clamped, m.out, m.in, w, h);
    SAME (clamped, m.in, m.in, w, h);
    SAME (padded, m.sum, m.x, m.k, w, h);
  }
  return 0;
}
