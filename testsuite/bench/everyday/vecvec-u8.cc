/* An image that is a vector of rows.  */
#include "everyday.h"

using Img = std::vector<std::vector<uint8_t>>;

KERNEL void
kernel (Img &o, const Img &a)
{
#ifdef BY_HAND
  for (size_t y = 0; y < a.size (); ++y)
    {
      uint8_t *p = o[y].data ();
      const uint8_t *q = a[y].data ();
      for (size_t x = 0, n = a[y].size (); x < n; ++x)
        p[x] = 255 - q[x];
    }
#else
  for (size_t y = 0; y < a.size (); ++y)
    for (size_t x = 0; x < a[y].size (); ++x)
      o[y][x] = 255 - a[y][x];
#endif
}

static Img
rows ()
{
  Img all;
  all.reserve (height);
  for (int y = 0; y < height; y++)
    all.push_back (noise<uint8_t> (width));
  return all;
}

static Img out = rows (), in = rows ();

void
run ()
{
  kernel (out, in);
}
