/* Loops side by side, and the work between them, run behind one guard.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off -fdump-tree-all-details" } */
#include "../guard/aux/twin.h"

struct image { int w, h; unsigned sum; unsigned char *row; };
static struct { struct image im; unsigned char a[300], b[300]; } m;

TWIN (void, two_passes, (struct image *im, unsigned char *out), { /* { dg-optimized "versioned to keep .*im->w" } */
  for (int y = 0; y < im->h; y++)
    {
      for (int x = 0; x < im->w; x++)
        out[y * im->w + x] = im->row[x] + y;
      im->sum += y;
      for (int x = 0; x < im->w; x++)
        im->sum += out[y * im->w + x];
    }
})

PLAIN int main (void) {
  SCRAMBLE (m);
  m.im.row = m.a;
  FROM_TO (h, 0, 5)
    FROM_TO (w, 0, 40)
      {
        m.im.h = h, m.im.w = w;
        SAME (two_passes, &m.im, m.b);
        SAME (two_passes, &m.im, m.a + 1);
      }

  /* The first loop overwrites the sum, so the guard has to fail.  */
  m.im.h = 1, m.im.w = sizeof m.im.sum;
  SAME (two_passes, &m.im, (unsigned char *) &m.im.sum);
}

/* { dg-final { scan-dump {Best plan\n(?:    guard[^\n]*\n)+    leaf 1:(?:[^\n]*\n    )+leaf 2:} "lw-nest" } } */
