/* A nest that cannot be flattened, so that a request shows as a warning.  */

#include "test.h"

KEEP unsigned
stir (unsigned s, unsigned char h, unsigned char w)
{
#if defined DISABLE
#pragma loopwise disable
#elif defined FLATTEN
#pragma loopwise flatten
#endif
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      s = s * s + x;
  return s;
}

int
main (void)
{
  CHECK (stir (0, 2, 2) == 2);
}
