/* A cursor that goes further under a fixed condition still has a range.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off -fplugin-arg-loopwise-count-guards=sides" } */
#include "../guard/aux/sides.h"
#include "../guard/aux/twin.h"

struct row { int width; };
static struct { uint8_t before[64]; struct row row; uint8_t in[256], out[256]; } m;

TWIN (void, expand, (uint8_t *out, const uint8_t *in, struct row *row, int channels), { /* { dg-optimized "versioned to keep 'row->width'" } */
  for (int i = 0; i < row->width; i++) {
    *out++ = in[i] & 1;
    if (channels == 2)
      *out++ = 0;
  }
})

PLAIN int main (void) {
  FROM_TO (width, 4, 30) FROM_TO (channels, 1, 2) FROM_TO (gap, 1, 64) {
    m.row.width = width;
    if (gap != width * channels) /* The guard counts one more field.  */
      FAST_IF (gap > width * channels, SAME (expand, m.before + 64 - gap, m.in, &m.row, channels));
  }
}
