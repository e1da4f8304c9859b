/* Any start, step and direction.  The hash shows the order of the visits.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { unsigned a[256], result; } m;

#define VISIT(index) (s = s * 31 + a[index]++)

TWIN (unsigned, from_one, (unsigned *a, unsigned s, int h, int w), { /* { dg-optimized "flattened 2 loops into 1" } */
  for (int y = 1; y <= h; y++)
    for (int x = 1; x <= w; x++)
      VISIT ((y - 1) * w + x - 1);
  return s;
})

TWIN (unsigned, downwards, (unsigned *a, unsigned s, int h, int w), { /* { dg-optimized "flattened 2 loops into 1" } */
  for (int y = h - 1; y >= 0; y--)
    for (int x = w - 1; x >= 0; x--)
      VISIT (y * w + x);
  return s;
})

TWIN (unsigned, by_two, (unsigned *a, unsigned s, int h, int w), { /* { dg-optimized "flattened 2 loops into 1, when" } */
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x += 2)
      VISIT (y * w + x);
  return s;
})

TWIN (unsigned, window, (unsigned *a, unsigned s, int h, int left, int right, int pitch), { /* { dg-optimized "flattened 2 loops into 1, when" } */
  for (int y = 2; y < h; y++)
    for (int x = left; x < right; x++)
      VISIT (y * pitch + x);
  return s;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (h, -2, 7)
    FROM_TO (w, -2, 12) {
      SAME (m.result = from_one, m.a, 1, h, w);
      SAME (m.result = downwards, m.a, 1, h, w);
      SAME (m.result = by_two, m.a, 1, h, w);
      SAME (m.result = window, m.a, 1, h, -3, w, 9);
    }
}
