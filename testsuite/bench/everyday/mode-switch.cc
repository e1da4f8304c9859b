/* A switch on the blend mode, for each pixel.  */
#include "everyday.h"

enum class Mode
{
  Add,
  Sub,
  Mul,
  Min,
  Max
};
struct Layer
{
  Mode mode;
  std::vector<uint8_t> px;
};
template <class F>
inline void
each (uint8_t *p, const uint8_t *q, size_t n, F f)
{
  for (size_t i = 0; i < n; ++i)
    p[i] = f (p[i], q[i]);
}

KERNEL void
kernel (std::vector<uint8_t> &o, const Layer &l)
{
#ifdef BY_HAND
  uint8_t *p = o.data ();
  const uint8_t *q = l.px.data ();
  size_t n = o.size ();
  switch (l.mode)
    {
    case Mode::Add:
      each (p, q, n, [] (int a, int b) { return std::min (255, a + b); });
      break;
    case Mode::Sub:
      each (p, q, n, [] (int a, int b) { return std::max (0, a - b); });
      break;
    case Mode::Mul:
      each (p, q, n, [] (int a, int b) { return a * b >> 8; });
      break;
    case Mode::Min:
      each (p, q, n, [] (int a, int b) { return std::min (a, b); });
      break;
    case Mode::Max:
      each (p, q, n, [] (int a, int b) { return std::max (a, b); });
      break;
    }
#else
  for (size_t i = 0; i < o.size (); ++i)
    switch (l.mode)
      {
      case Mode::Add:
        o[i] = std::min (255, o[i] + l.px[i]);
        break;
      case Mode::Sub:
        o[i] = std::max (0, o[i] - l.px[i]);
        break;
      case Mode::Mul:
        o[i] = o[i] * l.px[i] >> 8;
        break;
      case Mode::Min:
        o[i] = std::min (o[i], l.px[i]);
        break;
      case Mode::Max:
        o[i] = std::max (o[i], l.px[i]);
        break;
      }
#endif
}

static auto below = noise<uint8_t> (pixels);
static const Layer above = { Mode::Mul, noise<uint8_t> (pixels) };

void
run ()
{
  kernel (below, above);
}
