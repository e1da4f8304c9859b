/* Rows of whole vectors, which are flattened only on request.  */

#include "test.h"

KEEP void
count (unsigned (*a)[8], int h)
{
#if defined DISABLE
#pragma loopwise disable
#elif defined FLATTEN
#pragma loopwise flatten
#endif
  for (int y = 0; y < h; y++)
    for (int x = 0; x < 8; x++)
      a[y][x] += 1;
}

int
main (void)
{
  unsigned a[3][8] = { { 0 } };
  count (a, 2);
  CHECK (a[1][7] == 1 && a[2][0] == 0);
}
