/* Once its index is wide, GCC would vectorise the outer loop, though the rows
   overlap.  On 32-bit targets stock GCC gets there unaided.  */
/* { dg-do run { target lp64 } } */
/* { dg-options "-O3" } */
#include "../guard/aux/twin.h"

static struct { unsigned out[40], in[20]; } m;

TWIN (void, smear, (unsigned *restrict out, const unsigned *restrict in, unsigned w, unsigned h), { /* { dg-optimized "widened" "" { target x86_64 } } */
  for (unsigned y = 0; y < h; y++)
    for (unsigned x = 0; x < w; x++)
      out[y + x] = in[x] + in[x + 1] + y;
})

int main (void) {
  SCRAMBLE (m);
  FROM_TO (w, 0, 18) FROM_TO (h, 0, 18) SAME (smear, m.out, m.in, w, h);
}
