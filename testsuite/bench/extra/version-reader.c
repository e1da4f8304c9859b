/* A row of pixels from a reader that calls out when its buffer is empty.  */
#include "kernel.h"

struct reader
{
  const uint8_t *at, *end;
  void (*refill) (struct reader *);
};

static inline uint8_t
next (struct reader *r)
{
  if (r->at == r->end)
    r->refill (r);
  return *r->at++;
}

KERNEL void
read_row (uint8_t *out, struct reader *r, size_t width)
{
#ifdef BY_HAND
  const uint8_t *in = r->at;
  if (width <= (size_t) (r->end - in) / 3
      && DISJOINT (out, 3 * width, r, sizeof *r)
      && DISJOINT (in, 3 * width, r, sizeof *r))
    {
      for (size_t i = 0; i < width; i++, out += 3)
        {
          out[2] = *in++;
          out[1] = *in++;
          out[0] = *in++;
        }
      r->at = in;
      return;
    }
#endif
  for (size_t i = 0; i < width; i++, out += 3)
    {
      out[2] = next (r);
      out[1] = next (r);
      out[0] = next (r);
    }
}

void
run (void)
{
  const uint8_t *in = buffer[1];
  read_row (buffer[0], &(struct reader){ in, in + opaque (4096), 0 },
            opaque (640));
}
