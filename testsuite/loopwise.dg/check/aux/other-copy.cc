#include "shared-loop.h"

int
other_copy (int n)
{
  return count (n);
}
