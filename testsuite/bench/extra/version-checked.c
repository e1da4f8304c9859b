/* An index that is checked in every trip.  */
#include "kernel.h"

#include <stdlib.h>

KERNEL void
gain (int16_t *out, const int16_t *in, int n, int first, int size)
{
#ifdef BY_HAND
  if ((int64_t) first + n <= size)
    {
      for (int i = 0; i < n; i++)
        out[first + i] = (int16_t) (in[i] * 3);
      return;
    }
#endif
  for (int i = 0; i < n; i++)
    {
      if (first + i >= size)
        abort ();
      out[first + i] = (int16_t) (in[i] * 3);
    }
}

void
run (void)
{
  gain (buffer[0], buffer[1], opaque (1000), opaque (24), opaque (1024));
}
