/* GCC cannot lower the alignment of a packed type, so any new address for such
   an element would claim all 16 bytes.  */
/* { dg-do run } */
#include "test.h"

struct __attribute__ ((packed, aligned (16))) pixel { unsigned char c[16]; };
struct __attribute__ ((packed)) rec { char tag; struct pixel px; };
struct rec a[256], b[256], rows_a[16][16], rows_b[16][16];

KEEP void indexed (unsigned h, unsigned w) {
  for (unsigned y = 0; y < h; y++)
    for (unsigned x = 0; x < w; x++) /* { dg-missed "is packed and misaligned" } */
      a[y * w + x].px = b[y * w + x].px;
}

KEEP __attribute__ ((optimize ("no-ivopts"))) void rows (unsigned h) {
  for (unsigned y = 0; y < h; y++)
    for (unsigned x = 0; x < 16; x++) /* { dg-missed "is packed and misaligned" } */
      rows_a[y][x].px = rows_b[y][x].px;
}

int main (void) {
  b[3].px.c[2] = rows_b[1][3].px.c[2] = 9;
#if __SIZEOF_POINTER__ > 4 /* Where GCC follows the index itself, it is wrong.  */
  indexed (16, 16);
  CHECK (a[3].px.c[2] == 9);
#endif
  rows (16);
  CHECK (rows_a[1][3].px.c[2] == 9);
}
