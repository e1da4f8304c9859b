/* Counters keep their values after a nest, also when a level never runs.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"

int col, row, ticks;

KEEP void
sweep (int h, int w)
{
  for (row = 0; row < h; row++) /* { dg-optimized "flattened 2 loops into 1" } */
    for (col = 0; col < w; col++)
      ticks++;
}

int
main (void)
{
  sweep (4, 5);
  CHECK (row == 4 && col == 5 && ticks == 20);
  col = -9;
  sweep (0, 5);
  CHECK (row == 0 && col == -9);
  sweep (3, 0);
  CHECK (row == 3 && col == 0);
  return 0;
}
