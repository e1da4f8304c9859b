/* A guard reads and divides only where the program would.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "aux/twin.h"

struct image { uint8_t *data; int w; };
static struct { struct image im; uint8_t pixels[64]; } m;

TWIN (void, behind_outer_test, (struct image *im, int h), { /* { dg-optimized "versioned to keep" } */
  for (int y = 0; y < h; y++)
    for (int x = 0; x < im->w; x++)
      im->data[y * im->w + x] += 1;
})

TWIN (void, behind_inner_test, (struct image *im, const uint8_t *by, int h, int w), { /* { dg-optimized "versioned to keep" } */
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      im->data[y * w + x] += *by;
})

TWIN (void, behind_condition, (struct image *im, const uint8_t *by, int n), {
  for (int i = 0; i < n; i++)
    if (im->data[i])
      im->data[i] += *by;
})

TWIN (void, behind_break, (uint8_t *p, const int *lag, int n, int parts), {
  for (int i = 0; i < n; i++) {
    if (!p[i])
      break;
    p[i + *lag + n / parts] = 1;
  }
})

PLAIN int main (void) {
  m.im = (struct image) { m.pixels, 7 };
  FROM_TO (n, -1, 8) {
    SAME (behind_outer_test, n > 0 ? &m.im : 0, n);
    SAME (behind_inner_test, 0, 0, n, 0);
    SAME (behind_inner_test, 0, 0, 0, n);
    SAME (behind_condition, &m.im, 0, 8 * n);
    SAME (behind_break, m.pixels, 0, 8 * n, 0);
  }
}
