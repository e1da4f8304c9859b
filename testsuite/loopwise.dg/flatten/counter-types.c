/* The levels count in different types, and the total fits neither.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { uint8_t a[1200]; } m;

TWIN (void, bytes, (uint8_t *a, uint8_t h, int8_t w), { /* { dg-optimized "flattened 2 loops into 1" } */
  for (uint8_t y = 0; y < h; y++)
    for (int8_t x = 0; x < w; x++)
      a[y * w + x] += 1;
})

TWIN (void, mixed, (uint8_t *a, short h, size_t w), { /* { dg-optimized "flattened 2 loops into 1" } */
  for (short y = 0; y < h; y++)
    for (size_t x = 0; x != w; x++)
      a[y * w + x] += 1;
})

TWIN (void, long_rows, (uint8_t *a, long long h, int w), { /* { dg-optimized "flattened 2 loops into 1" } */
  for (long long y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      *a++ += 1;
})

TWIN (void, pointers, (uint8_t *a, int h, size_t w), { /* { dg-optimized "flattened 2 loops into 1" } */
  while (h-- > 0)
    for (uint8_t *end = a + w; a != end; a++)
      *a += 1;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (h, 0, 9)
    FROM_TO (w, 0, 127) {
      SAME (bytes, m.a, h, w);
      SAME (mixed, m.a, h - 1, w);
      SAME (long_rows, m.a, h - 1, w - 1);
      SAME (pointers, m.a, h - 1, w);
    }
  SAME (bytes, m.a, 255, 4);
  SAME (bytes, m.a, 255, -128);
}
