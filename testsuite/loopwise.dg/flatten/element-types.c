/* Rows of structs, of packed fields and of bit-fields.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

struct rgb { uint8_t r, g, b; };
struct __attribute__ ((packed)) tagged { char tag; unsigned value; };
struct flags { unsigned low : 3, middle : 13, high : 16; };
static struct { struct rgb rgb[128]; struct tagged tagged[6][19]; struct flags flags[128]; } m;

TWIN (void, copy, (struct rgb *out, const struct rgb *in, int h, int w), { /* { dg-optimized "flattened 2 loops into 1" } */
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      out[y * w + x] = in[y * w + x];
})

TWIN (void, unaligned, (int h), { /* { dg-optimized "flattened 2 loops into 1" } */
  for (int y = 0; y < h; y++)
    for (int x = 0; x < 19; x++)
      m.tagged[y][x].value += 0x01020304;
})

TWIN (void, bits, (struct flags *p, int h, int w), { /* { dg-optimized "flattened 2 loops into 1" } */
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      p[y * w + x].middle += 77;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (h, -1, 6) {
    SAME (unaligned, h);
    FROM_TO (w, -1, 19) {
      SAME (copy, m.rgb + 2, m.rgb, h, w);
      SAME (bits, m.flags, h, w);
    }
  }
}
