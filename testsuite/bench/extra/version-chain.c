/* A bound two pointers away, in one row of a decoder's output.  */
#include "kernel.h"

struct header
{
  unsigned width;
};
struct decoder
{
  const struct header *header;
};

KERNEL void
add_alpha (uint8_t *out, const uint8_t *grey, const struct decoder *d)
{
#ifdef BY_HAND
  size_t n = d->header->width;
  if (DISJOINT (out, 2 * n, d, sizeof *d)
      && DISJOINT (out, 2 * n, d->header, sizeof *d->header))
    {
      for (size_t i = 0; i < n; i++)
        {
          out[2 * i] = grey[i];
          out[2 * i + 1] = 255;
        }
      return;
    }
#endif
  for (unsigned i = 0; i < d->header->width; i++)
    {
      *out++ = grey[i];
      *out++ = 255;
    }
}

void
run (void)
{
  struct header h = { opaque (640) };
  add_alpha (buffer[0], buffer[1], &(struct decoder){ &h });
}
