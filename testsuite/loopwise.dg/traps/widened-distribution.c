/* A wider index lets loop distribution at a nest.  It does not take the loads
   of all rows ahead of the stores, since rows may overlap.  */
/* { dg-do run } */
/* { dg-options "-O3" } */
#include "../guard/aux/twin.h"

static struct { unsigned cells[2048], out[20 * 64]; } m;

#define DRAIN \
  for (unsigned y = 0; y < h; y++) \
    for (unsigned x = 0; x < w; x++) { \
      unsigned old = p[y * pitch + x]; \
      p[y * pitch + x] = 0; \
      out[y * 64 + x] = old * 3; \
    }
#define PARAMETERS unsigned *restrict p, unsigned *restrict out, unsigned w, unsigned h, unsigned pitch

KEEP void drain (PARAMETERS) { DRAIN }
PLAIN void drain_plain (PARAMETERS) { DRAIN }

int main (void) {
  SCRAMBLE (m);
  FROM_TO (pitch, 0, 24)
    SAME (drain, m.cells, m.out, 20, 20, pitch);
}

/* { dg-final { scan-remarks "loopwise: .*widened" { target lp64 } } } */
