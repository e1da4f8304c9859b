/* Three levels of member bounds, with the same work for each channel.  */
#include "everyday.h"

struct Image
{
  int w, h, ch;
  std::vector<uint8_t> d;
};

KERNEL void
kernel (Image &im)
{
#ifdef BY_HAND
  uint8_t *p = im.d.data ();
  for (int i = 0, n = im.h * im.w * im.ch; i < n; ++i)
    p[i] = std::min (255, p[i] + 20);
#else
  for (int y = 0; y < im.h; ++y)
    for (int x = 0; x < im.w; ++x)
      for (int c = 0; c < im.ch; ++c)
        {
          uint8_t &v = im.d[(y * im.w + x) * im.ch + c];
          v = std::min (255, v + 20);
        }
#endif
}

static Image image = { width, height, 3, noise<uint8_t> (3 * pixels) };

void
run ()
{
  kernel (image);
}
