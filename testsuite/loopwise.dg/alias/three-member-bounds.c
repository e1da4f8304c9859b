/* Redundancy elimination spreads the reloads of three bounds over PHIs and
   latches.  */
/* { dg-do run } */
#include "../guard/aux/twin.h"

struct image { int w, h, channels; uint8_t *data; };
static struct { uint8_t data[128]; struct image im; } m;

TWIN (void, brighten, (struct image *im), { /* { dg-optimized "flattened 3 loops into 1" "" { target { vect && gcc12+ } } } */
  for (int y = 0; y < im->h; y++)
    for (int x = 0; x < im->w; x++)
      for (int c = 0; c < im->channels; c++)
        im->data[(y * im->w + x) * im->channels + c] >>= 1;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (w, 0, 8) FROM_TO (h, 0, 4) FROM_TO (channels, 0, 4) {
    m.im = (struct image){ w, h, channels, m.data };
    SAME (brighten, &m.im);
  }
  m.im = (struct image){ 4, 1, 2, (uint8_t *) &m.im };
  SAME (brighten, &m.im);
  return 0;
}
