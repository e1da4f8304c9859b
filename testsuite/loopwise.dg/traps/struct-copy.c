/* A struct goes from memory to memory in one statement, whose source counts too.  */
/* { dg-do run } */
/* { dg-options "-O3" } */
#include "../guard/aux/twin.h"

typedef struct { uint8_t r, g, b; } pixel;
static struct { pixel out[40], in[256]; uint8_t index[40]; } m;

TWIN (void, crop, (pixel *out, const pixel *in, int h, int w, int pitch), {
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      out[y * w + x] = in[y * pitch + x];
})

TWIN (void, paint, (pixel *out, const uint8_t *index, const pixel *palette, int h, int w), { /* { dg-optimized "flattened 2 loops into 1" } */
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      out[y * w + x] = palette[index[y * w + x]];
})

TWIN (void, stripes, (pixel *out, const pixel *in, int h, int w), { /* { dg-missed "not flattened: the rows of .in" } */
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      out[y * w + x] = in[y];
})

TWIN (void, fill, (pixel *out, pixel colour, int h, int w), { /* { dg-optimized "flattened 2 loops into 1" } */
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      out[y * w + x] = colour;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (h, 0, 4) FROM_TO (w, 0, 9) {
    FROM_TO (pitch, 0, 10)
      SAME (crop, m.out, m.in, h, w, pitch);
    SAME (paint, m.out, m.index, m.in, h, w);
    SAME (stripes, m.out, m.in, h, w);
    SAME (fill, m.out, m.in[7], h, w);
  }
}

/* { dg-final { scan-remarks "flattened 2 loops into 1, when .*(pitch == w|w == pitch)" } } */
