/* std::accumulate over ints.  */
#include "everyday.h"

KERNEL int
kernel (const std::vector<int> &a)
{
  return std::accumulate (a.begin (), a.end (), 0);
}

static auto a = noise<int> (pixels);

void
run ()
{
  *static_cast<int *> (buffer[0]) = kernel (a);
}
