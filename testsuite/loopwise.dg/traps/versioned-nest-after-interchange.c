/* Once GCC has hoisted the test of the inner count, each row loads *SKIP.  The
   motion after an interchange leaves that load, even in a perfect nest.  */
/* { dg-do run { target { gcc12+ && x86_64 && hosted } } } */
/* { dg-additional-options "-O3 -fdump-tree-linterchange-details" } */
/* { dg-final { scan-remarks "optimized: loopwise: versioned" } } */
/* { dg-final { scan-dump "Loop_pair.* is interchanged" "linterchange" } } */
/* { dg-final { scan-dump-not "Moving statement\\n\[^\\n\]*skip" "linterchange" } } */

#include "test.h"

int grid[256][256];
float out[64][64];

KEEP void
f (const int *bias, const long *skip, int rows, int n)
{
  for (int x = 0; x < 256; x++)
    for (int y = 0; y < 256; y++)
      grid[y][x] += *bias;
#pragma loopwise disable
  for (int row = 0; row < rows; row++)
    for (int i = 0; i < n; i++)
      out[row][i + *skip] += 1;
}

int
main (void)
{
  int bias = 200;
  long skip = 3;
  f (&bias, &skip, 2, 8);
  CHECK (grid[255][3] == 200 && out[1][2] == 0 && out[1][10] == 1);
}
