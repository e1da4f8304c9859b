/* y += a * x, on two vectors.  */
#include "everyday.h"

KERNEL void
kernel (std::vector<float> &y, const std::vector<float> &x, float a)
{
#ifdef BY_HAND
  float *p = y.data ();
  const float *q = x.data ();
  for (size_t i = 0, n = y.size (); i < n; ++i)
    p[i] += a * q[i];
#else
  for (size_t i = 0; i < y.size (); ++i)
    y[i] += a * x[i];
#endif
}

static auto sum = noise<float> (pixels), term = noise<float> (pixels);

void
run ()
{
  kernel (sum, term, 0.5f);
}
