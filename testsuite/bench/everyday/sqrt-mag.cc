/* The magnitude of a gradient.  */
#include "everyday.h"

KERNEL void
kernel (std::vector<float> &o, const std::vector<float> &x,
        const std::vector<float> &y)
{
#if defined BY_HAND && defined __SSE__
  typedef float V __attribute__ ((vector_size (16), aligned (4)));
  float *p = o.data ();
  const float *a = x.data (), *b = y.data ();
  size_t i = 0, n = o.size ();
  for (; i + 4 <= n; i += 4)
    {
      V u = *(V *) (a + i), v = *(V *) (b + i);
      *(V *) (p + i) = __builtin_ia32_sqrtps (u * u + v * v);
    }
  for (; i < n; ++i)
    p[i] = std::sqrt (a[i] * a[i] + b[i] * b[i]);
#else
  for (size_t i = 0; i < o.size (); ++i)
    o[i] = std::sqrt (x[i] * x[i] + y[i] * y[i]);
#endif
}

static auto out = noise<float> (pixels), dx = noise<float> (pixels),
            dy = noise<float> (pixels);

void
run ()
{
  kernel (out, dx, dy);
}
