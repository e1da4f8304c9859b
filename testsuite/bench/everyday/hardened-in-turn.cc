/* Three vectors under the library's assertions, with stores between the
 * checks.  */
#define _GLIBCXX_ASSERTIONS 1
#include "everyday.h"

using column = std::vector<float>;

KERNEL void
kernel (column &x, column &y, column &z, float by)
{
#ifdef BY_HAND
  std::size_t n = x.size ();
  if (y.size () >= n && z.size () >= n)
    {
      float *px = x.data (), *py = y.data (), *pz = z.data ();
      for (std::size_t i = 0; i < n; i++)
        {
          px[i] *= by;
          py[i] *= by;
          pz[i] *= by;
        }
      return;
    }
#endif
  for (std::size_t i = 0; i < x.size (); i++)
    {
      x[i] *= by;
      y[i] *= by;
      z[i] *= by;
    }
}

static column a = noise<float> (2000), b = noise<float> (2000),
              c = noise<float> (2000);

void
run ()
{
  kernel (a, b, c, -1);
}
