/* The members of a class, and the ends of a std::vector of bytes.  */
/* { dg-do run { target hosted } } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

#include <vector>

struct canvas {
  uint8_t *pixels;
  int width, height;
  void fade (), fade_plain ();
};

static struct { canvas c; uint8_t pixels[128]; } m;

TWIN (void, canvas::fade, (), { /* { dg-optimized "versioned to keep .*width.* in registers, when" } */
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      pixels[y * width + x] /= 2;
})

KEEP void add (std::vector<uint8_t> &to, const std::vector<uint8_t> &from) {
  for (size_t i = 0; i < to.size (); i++) /* { dg-optimized "versioned to keep .* in registers, when" "" 0 } */
    to[i] += from[i];
}

/* { dg-final { scan-remarks-times "versioned to keep" 2 } } */

PLAIN int main () {
  SCRAMBLE (m);
  FROM_TO (h, -1, 9)
    FROM_TO (w, -1, 9) {
      m.c = { m.pixels, w, h };
      SAME (m.c.fade);
      m.c.pixels = (uint8_t *) &m.c.width;
      if (h >= 0 && w >= 0)
        SAME (m.c.fade);
    }

  FROM_TO (n, 0, 40) {
    std::vector<uint8_t> a (m.pixels, m.pixels + n), b (m.pixels + 1, m.pixels + 1 + n);
    add (a, b);
    add (a, a);
    FROM_TO (i, 0, n - 1)
      CHECK (a[i] == (uint8_t) (2 * (m.pixels[i] + m.pixels[i + 1])));
  }
}
