/* Work between the levels that looks as if only its last result counted.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { unsigned a[128], b[2]; } m;

#define ROWS for (int y = 0; y < h; y++)
#define ROW for (int x = 0; x < w; x++)
#define NEST(name, ...) TWIN (void, name, (unsigned *a, unsigned *b, int h, int w), { __VA_ARGS__ })

NEST (restarts, ROWS { *b = 0; ROW *b += a[y * w + x]; }) /* { dg-missed "not flattened: .* starts afresh in each row" } */
NEST (stirs, ROWS { ROW *b += a[y * w + x]; *b ^= 5; }) /* { dg-missed "not flattened: .* starts afresh in each row" } */
NEST (lags, ROWS { b[1] = b[0]; ROW b[0] = a[y * w + x]; }) /* { dg-missed "not flattened: .* has to run once for each row" } */
NEST (stores_ahead, unsigned s = 0; ROWS { *b = s; ROW s += a[y * w + x]; }) /* { dg-missed "not flattened: .* has to run once for each row" } */
NEST (sums_sums, unsigned s = 0, t = 0; ROWS { ROW s += a[y * w + x]; t += s; } *b = t;) /* { dg-missed "not flattened: .* has to run once for each row" } */
NEST (resets, ROWS { *b = 7; ROW if (a[y * w + x] % 8 == 1) *b = a[y * w + x]; }) /* { dg-missed "not flattened: .* has to run once for each row" } */

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (h, 0, 6)
    FROM_TO (w, 0, 20) {
      SAME (restarts, m.a, m.b, h, w);
      SAME (stirs, m.a, m.b, h, w);
      SAME (lags, m.a, m.b, h, w);
      SAME (stores_ahead, m.a, m.b, h, w);
      SAME (sums_sums, m.a, m.b, h, w);
      SAME (resets, m.a, m.b, h, w);
    }
}
