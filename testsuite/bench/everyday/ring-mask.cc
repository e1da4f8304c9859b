/* A delay line whose position wraps by a mask.  */
#include "everyday.h"

struct Ring
{
  std::vector<float> buf;
  size_t pos, mask;
};

KERNEL void
kernel (Ring &r, float *io, size_t n)
{
#ifdef BY_HAND
  size_t i = 0;
  while (i < n)
    {
      size_t m = std::min (n - i, r.buf.size () - r.pos);
      float *b = &r.buf[r.pos];
      for (size_t k = 0; k < m; ++k)
        {
          float d = b[k];
          b[k] = io[i + k];
          io[i + k] += 0.5f * d;
        }
      i += m;
      r.pos += m;
      if (r.pos == r.buf.size ())
        r.pos = 0;
    }
#else
  for (size_t i = 0; i < n; ++i)
    {
      float d = r.buf[r.pos];
      r.buf[r.pos] = io[i];
      io[i] += 0.5f * d;
      r.pos = (r.pos + 1) & r.mask;
    }
#endif
}

static Ring line = { noise<float> (1024), 100, 1023 };
static auto block = noise<float> (pixels);

void
run ()
{
  kernel (line, block.data (), pixels);
}
