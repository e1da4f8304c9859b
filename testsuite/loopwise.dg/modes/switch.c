/* A mode is tested once, unless a store of the loop may change it.  */
/* { dg-do run } */
#include "../guard/aux/twin.h"

struct layer { uint8_t mode, inverts; };
static struct { uint8_t out[64], in[64]; } m;

TWIN (void, blend, (uint8_t *out, const uint8_t *in, const struct layer *l, int n), { /* { dg-optimized "for one mode.* == 1" "" { target { vect && gcc12+ } } } */
  for (int i = 0; i < n; i++)
    switch (l->mode) {
    case 1: out[i] += in[i]; break;
    case 2: case 9: out[i] ^= in[i]; break;
    case 4 ... 6: out[i] &= in[i]; break;
    default: out[i] -= in[i] + 1;
    }
})

TWIN (void, invert, (uint8_t *out, const uint8_t *in, const struct layer *l, int n), { /* { dg-optimized "for one mode" "" { target { vect && gcc12+ } } } */
  for (int i = 0; i < n; i++)
    out[i] = l->inverts ? ~in[i] : in[i] + 1;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (mode, 0, 10) FROM_TO (n, 0, 40) FROM_TO (at, 0, 1) {
    struct layer *l = (struct layer *) (m.out + 20 + 30 * at);
    *l = (struct layer){ mode, mode & 1 };
    SAME (blend, m.out, m.in, l, n);
    SAME (invert, m.out, m.in, l, n);
  }
  return 0;
}
