/* An accessor that checks the column, the row and the index into its bytes. */
#include "everyday.h"

struct picture
{
  std::vector<std::uint8_t> bytes;
  std::uint32_t w, h;
  std::uint8_t &
  pixel (std::uint32_t x, std::uint32_t y)
  {
    if (x >= w || y >= h)
      std::abort ();
    return bytes.at (std::size_t (y) * w + x);
  }
};

KERNEL void
kernel (picture &p, std::uint8_t by)
{
#ifdef BY_HAND
  std::size_t n = std::size_t (p.w) * p.h;
  if (n <= p.bytes.size ())
    {
      std::uint8_t *d = p.bytes.data ();
      for (std::size_t i = 0; i < n; i++)
        d[i] += by;
      return;
    }
#endif
  for (std::uint32_t y = 0; y < p.h; y++)
    for (std::uint32_t x = 0; x < p.w; x++)
      p.pixel (x, y) += by;
}

static picture grey = { noise<uint8_t> (160 * 120), 160, 120 };

void
run ()
{
  kernel (grey, 9);
}
