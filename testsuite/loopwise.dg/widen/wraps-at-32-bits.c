/* An unsigned index passes 2^32 in mid-loop.  Only the ends of the mapping
   are touched.  */
/* { dg-do run { target { lp64 && hosted } } } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

#include <sys/mman.h>

KEEP void row (uint8_t *image, unsigned y, unsigned pitch, int w) {
  for (int x = 0; x < w; x++) /* { dg-optimized "widened .*, when" } */
    image[y * pitch + x] += 1;
}

KEEP void rows (uint8_t *image, unsigned start, unsigned h, unsigned w) {
  for (unsigned y = 0; y < h; y++) /* { dg-optimized "flattened 2 loops into 1, when" } */
    for (unsigned x = 0; x < w; x++)
      image[start + y * w + x] += 2;
}

KEEP void to_last (uint8_t *image, unsigned first, unsigned last) {
  for (unsigned i = first; i <= last; i++) /* { dg-optimized "widened" } */
    if ((image[i] += 4) > 7)
      break;
}

PLAIN int main (void) {
  const size_t wrap = (size_t) 1 << 32;
  uint8_t *image = mmap (0, wrap + 4096, PROT_READ | PROT_WRITE,
                         MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  CHECK (image != MAP_FAILED);
  FROM_TO (back, 1, 44) {
    unsigned start = -back;
    row (image, 1, start, 40);
    rows (image, start, 8, 5);
    image[start + 39] += 8;
    to_last (image, start, -1u);
    image[start + 39] -= 8;
    FROM_TO (i, -1, 63) {
      CHECK (image[start + i] == (i >= 0 && i < 40 ? 7 : 0));
      CHECK (image[wrap + 1 + i] == 0);
      image[start + i] = 0;
    }
  }
}

/* { dg-final { scan-remarks "loop vectorized" { target { vect && gcc12+ } } } } */
