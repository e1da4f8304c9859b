/* A histogram of bytes.  */
#include "everyday.h"

struct Image
{
  int w, h;
  std::vector<uint8_t> d;
};

KERNEL void
kernel (std::array<int, 256> &hist, const Image &im)
{
#ifdef BY_HAND
  const uint8_t *p = im.d.data ();
  for (int i = 0, n = im.w * im.h; i < n; ++i)
    ++hist[p[i]];
#else
  for (int y = 0; y < im.h; ++y)
    for (int x = 0; x < im.w; ++x)
      ++hist[im.d[y * im.w + x]];
#endif
}

static const Image image = { width, height, noise<uint8_t> (pixels) };

void
run ()
{
  kernel (*static_cast<std::array<int, 256> *> (buffer[0]), image);
}
