/* The default cost model of -O2 vectorises the main loop of each kind of nest.  */
/* { dg-do run } */
#include "../guard/aux/twin.h"

struct image { uint8_t *data; int size; };
static struct { struct image im; uint8_t pixels[96]; unsigned a[160]; } m;

TWIN (void, unrolled, (unsigned *out, const unsigned *in, int n), { /* { dg-optimized "loop vectorized" "" { target { vect && gcc12+ } } } */
  _Pragma ("GCC unroll 8")
  for (int i = 0; i < n; i++)
    out[i] += in[i];
})

TWIN (void, versioned, (struct image *im), { /* { dg-optimized "loop vectorized" "" { target { vect && gcc12+ } } } */
  for (int i = 0; i < im->size; i++)
    im->data[i] ^= 255;
})

TWIN (void, flattened, (unsigned *a, unsigned h, unsigned w), { /* { dg-optimized "loop vectorized" "" { target { vect && gcc12+ } } } */
  for (unsigned y = 0; y < h; y++)
    for (unsigned x = 0; x < w; x++)
      a[y * w + x] += 9;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (n, 0, 50) {
    FROM_TO (gap, -10, 10)
      SAME (unrolled, m.a + 10 + gap, m.a + 10, n);
    m.im = (struct image) { m.pixels, n };
    SAME (versioned, &m.im);
    SAME (flattened, m.a, n, 3);
  }
}
