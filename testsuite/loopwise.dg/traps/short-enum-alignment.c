/* -fshort-enums makes every enumeration a packed type.  */
/* { dg-do run } */
/* { dg-options "-O3 -fshort-enums" } */
/* { dg-additional-options "-Wl,--no-enum-size-warning" { target arm } } */
#include "test.h"

enum wide { SMALL, LARGE = 1 << 20 };
struct __attribute__ ((packed)) table { char tag; enum wide cell[16][24]; } t;

KEEP void fill (int h, enum wide v) {
  for (int y = 0; y < h; y++)
    for (int x = 0; x < 24; x++)
      t.cell[y][x] ^= v;
}

int main (void) {
  fill (16, LARGE);
  CHECK (t.cell[0][0] == LARGE && t.cell[15][23] == LARGE && t.tag == 0);
}

/* { dg-final { scan-remarks-not "optimized: loopwise" } } */
/* { dg-final { scan-remarks "is packed and misaligned" { target x86_64 } } } */
