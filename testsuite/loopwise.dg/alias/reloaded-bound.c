/* A bound, a base and a parameter in a struct, which the loop may overwrite.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

struct image { uint8_t *data; int size; uint8_t mask; };
static struct { uint8_t before[48]; struct image im; uint8_t after[48]; } m;

TWIN (void, keep_bits, (struct image *im), { /* { dg-optimized "versioned to keep .*im->size.* in registers, when" } */
  for (int i = 0; i < im->size; i++)
    im->data[i] &= im->mask;
})

TWIN (void, promised, (struct image *im), { /* { dg-optimized "versioned to keep .* in registers, when" } */
  int i = 0;
  _Pragma ("MUST_ITERATE(16, , 16)")
  while (i < im->size)
    im->data[i++] *= 2;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  m.im.mask = 0x5a;
  FROM_TO (size, -1, 48) {
    m.im.size = size;
    m.im.data = m.before + 48 - (size < 0 ? 0 : size);
    SAME (keep_bits, &m.im);
    if (size > 0 && size % 16 == 0)
      SAME (promised, &m.im);

    /* The loop shortens itself.  */
    FROM_TO (at, 0, 8) {
      m.im.data = (uint8_t *) &m.im.size + at;
      SAME (keep_bits, &m.im);
    }
  }
}
