/* An inclusive unsigned bound: endless when last is UINT_MAX.  */
#include "kernel.h"

KERNEL uint32_t
span_sum (const uint32_t *a, unsigned first, unsigned last)
{
#ifndef BY_HAND
  uint32_t sum = 0;
  for (unsigned i = first; i <= last; i++)
    sum += a[i];
  return sum;
#else
  uint32_t sum = 0;
  if (last != UINT32_MAX)
    for (size_t i = first; i < (size_t) last + 1; i++)
      sum += a[i];
  else
    for (unsigned i = first; i <= last; i++)
      sum += a[i];
  return sum;
#endif
}

void
run (void)
{
  *(uint32_t *) buffer[0] = span_sum (buffer[1], opaque (3), opaque (1002));
}
