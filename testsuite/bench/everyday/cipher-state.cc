/* A stream cipher whose two byte positions wrap on purpose.  */
#include "everyday.h"

struct cipher
{
  std::uint8_t table[256], a, b;
  std::uint8_t
  step (std::uint8_t &p, std::uint8_t &q)
  {
    std::uint8_t u = table[++p], v = table[q += u];
    table[p] = v;
    table[q] = u;
    return table[std::uint8_t (u + v)];
  }
};

KERNEL void
kernel (cipher &c, const std::uint8_t *in, std::uint8_t *out, std::size_t n)
{
#ifdef BY_HAND
  if (DISJOINT (&c, sizeof c, in, n) && DISJOINT (&c, sizeof c, out, n))
    {
      std::uint8_t a = c.a, b = c.b;
      for (std::size_t i = 0; i < n; i++)
        {
          std::uint8_t key = c.step (a, b);
          out[i] = in[i] ^ key;
        }
      c.a = a, c.b = b;
      return;
    }
#endif
  for (std::size_t i = 0; i < n; i++)
    {
      std::uint8_t key = c.step (c.a, c.b);
      out[i] = in[i] ^ key;
    }
}

static auto in = noise<uint8_t> (pixels), out = noise<uint8_t> (pixels);

void
run ()
{
  kernel (*static_cast<cipher *> (buffer[0]), in.data (), out.data (), pixels);
}
