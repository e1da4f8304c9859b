/* Each way to write contiguous rows, none of which needs a test.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { unsigned a[128], b[128]; int result; } m;

TWIN (void, by_product, (unsigned *a, int h, int w), { /* { dg-optimized "flattened 2 loops into 1$" } */
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      a[y * w + x] += 1;
})

TWIN (void, by_rows, (unsigned (*a)[21], int h), { /* { dg-optimized "flattened 2 loops into 1$" } */
  for (int y = 0; y < h; y++)
    for (int x = 0; x < 21; x++)
      a[y][x] += 1;
})

TWIN (void, variable_length, (int h, int w, void *rows), { /* { dg-optimized "flattened 2 loops into 1$" } */
  unsigned (*a)[w] = rows;
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      a[y][x] += 1;
})

TWIN (void, row_pointer, (unsigned *row, int h, int w), { /* { dg-optimized "flattened 2 loops into 1$" } */
  for (int y = 0; y < h; y++, row += w)
    for (int x = 0; x < w; x++)
      row[x] += 1;
})

TWIN (int, running_index, (unsigned *restrict a, const unsigned *b, int h, int w), { /* { dg-optimized "flattened 2 loops into 1$" } */
  int at = 0;
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++, at++)
      a[at] = 3 * b[at];
  return at;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (h, -2, 6) {
    SAME (by_rows, (void *) m.a, h);
    FROM_TO (w, -2, 18) {
      SAME (by_product, m.a, h, w);
      SAME (row_pointer, m.a + 12, h, w);
      SAME (m.result = running_index, m.a, m.b, h, w);
      if (w > 0)
        SAME (variable_length, h, w, m.a);
    }
  }
}
