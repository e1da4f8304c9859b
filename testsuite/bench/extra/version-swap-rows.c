/* Turn an image upside down, with its shape reloaded after every store.  */
#include "kernel.h"

struct shape
{
  unsigned width, height;
};

KERNEL void
flip (uint8_t *pixels, const struct shape *s)
{
#ifdef BY_HAND
  size_t w = s->width, h = s->height;
  if ((uint64_t) w * h <= UINT32_MAX && DISJOINT (pixels, w * h, s, sizeof *s))
    {
      for (size_t y = 0; y < h / 2; y++)
        for (size_t x = 0; x < w; x++)
          {
            uint8_t kept = pixels[y * w + x];
            pixels[y * w + x] = pixels[(h - 1 - y) * w + x];
            pixels[(h - 1 - y) * w + x] = kept;
          }
      return;
    }
#endif
  for (unsigned y = 0; y < s->height / 2; y++)
    {
      uint8_t *top = pixels + y * s->width;
      uint8_t *bottom = pixels + (s->height - 1 - y) * s->width;
      for (unsigned x = 0; x < s->width; x++)
        {
          uint8_t kept = top[x];
          top[x] = bottom[x];
          bottom[x] = kept;
        }
    }
}

void
run (void)
{
  struct shape s = { opaque (200), opaque (31) };
  flip (buffer[0], &s);
}
