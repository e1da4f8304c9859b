/* disable=all leaves loops as they are, so even a false promise is harmless. */
/* { dg-do run } */
/* { dg-options "-O3 -fplugin-arg-loopwise-disable=all" } */
#include "test.h"

KEEP void
fill (int *a, unsigned rows, unsigned columns)
{
  for (unsigned y = 0; y < rows; y++)
    {
#pragma loopwise trip_count min(16) multiple(16)
      for (unsigned x = 0; x < columns; x++)
        a[y * columns + x]++;
    }
}

int
main (void)
{
  int a[64] = { 0 };
  fill (a, 2, 3);
  CHECK (a[5] == 1 && a[6] == 0);
}

/* { dg-final { scan-remarks-not "optimized: loopwise" } } */
