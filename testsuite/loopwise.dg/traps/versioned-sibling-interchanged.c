/* Interchange takes the divisor from the outer loop into the inner one.  It
   must be free to leave again, or the division stays there too.  */
/* { dg-do run { target { gcc12+ && x86_64 && hosted } } } */
/* { dg-additional-options "-O3 -fopt-info-loop-optimized" } */
/* { dg-final { scan-remarks "optimized: loopwise: versioned" } } */
/* { dg-final { scan-remarks "optimized: loops interchanged" } } */

#include "test.h"

struct text
{
  unsigned char *data;
  unsigned long size;
};

int grid[260][260], weight[260];

KEEP void
f (struct text *t, int order, int width, int height)
{
  for (unsigned long i = 0; i < t->size; i++)
    t->data[i] += 3;
  for (int x = 0; x < width; x++)
    for (int y = 0; y < height; y++) /* { dg-optimized "loop vectorized" } */
      grid[y][x] += weight[y] / (order + 1);
}

int
main (void)
{
  static unsigned char bytes[64];
  struct text t = { bytes, 64 };
  weight[9] = 63;
  f (&t, 1, 256, 256);
  CHECK (grid[9][255] == 31 && grid[9][256] == 0 && bytes[63] == 3);
}
