/* In a function with a promise, GCC neither jams nor interchanges a nest whose
   rows may meet in another column.  */
/* { dg-do run } */
/* { dg-options "-O3 -fplugin-arg-loopwise-disable=flatten,alias,plain,split" } */
/* { dg-final { scan-remarks-times "loopwise: assumed" 5 } } */
#include "../guard/aux/twin.h"

struct cell { unsigned tag, value; };
struct line { unsigned at[16]; };
static struct { struct cell cells[256]; struct line lines[32]; unsigned out[512], in[512]; } m;

#define SOME _Pragma ("loopwise trip_count min(2)")
#define NEST(name, parameters, outer, inner, body) \
  KEEP void name parameters { for (outer) { SOME for (inner) body; } } \
  PLAIN void name##_plain parameters { for (outer) for (inner) body; }
#define ROWS long y = 0; y < h; y++
#define COLUMNS long x = 0; x < w; x++

/* GCC compares only the members.  */
NEST (members, (struct cell *to, const struct cell *from, long w, long h), ROWS, COLUMNS,
      to[y * 16 + x].value = from[y * 16 + x].value + 1)

/* It compares only the subscripts within the structs.  */
NEST (lines, (struct line *to, const struct line *from, long w, long h), ROWS, COLUMNS,
      to[x].at[y + 1] = from[x].at[y] + 1)

/* A store meets itself, by a step that is unknown or too short.  */
NEST (pitched, (unsigned *restrict out, const unsigned *in, long w, long h, long pitch), COLUMNS, ROWS,
      out[y * pitch + x] = in[y * 16 + x])
NEST (narrow, (unsigned *restrict out, const unsigned *in, long w, long h), COLUMNS, ROWS,
      out[y * 4 + x] = in[y * 16 + x])

/* One loop moves neither the store nor the load.  */
NEST (chain, (unsigned *restrict out, const unsigned *in, long w, long h), COLUMNS, ROWS,
      out[x + 1] = out[x] + in[y * 16 + x])

int main (void) {
  SCRAMBLE (m);
  FROM_TO (w, 2, 12) FROM_TO (h, 2, 12) {
    SAME (members, m.cells + 15, m.cells, w, h);
    SAME (lines, m.lines, m.lines + 1, w, h);
    SAME (lines, m.lines + 1, m.lines, w, h);
    SAME (pitched, m.out, m.in, w, h, 4);
    SAME (narrow, m.out, m.in, w, h);
    SAME (chain, m.out, m.in, w, h);
  }
}
