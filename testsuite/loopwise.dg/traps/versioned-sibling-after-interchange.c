/* Only the fast copy of the first nest can be interchanged.  GCC must not then
   move the load of *SKIP out of the second loop, or vectors would convert
   every element.  */
/* { dg-do run { target { gcc12+ && x86_64 && hosted } } } */
/* { dg-additional-options "-O3 -fopt-info-loop-optimized" } */
/* { dg-final { scan-remarks "optimized: loopwise: versioned" } } */
/* { dg-final { scan-remarks "optimized: loops interchanged" } } */

#include "test.h"
#include <fenv.h>

int grid[256][256], on[64], out[64];
float in[64], kept[64];

KEEP void
f (const int *bias, const long *skip, int is_live, int n)
{
  for (int x = 0; x < 256; x++)
    for (int y = 0; y < 256; y++) /* { dg-optimized "loop vectorized" "" { target gcc15- } } */
      grid[y][x] += *bias;
  for (int i = 0; i < n; i++)
    if (is_live)
      {
        float sample = kept[i + *skip] = in[i];
        out[i] = on[i] ? (int) sample : 0;
      }
    else
      out[i] = i;
}

int
main (void)
{
  int bias = 200;
  long skip = 0;
  for (int i = 0; i < 64; i++)
    in[i] = 1e30f;
  feclearexcept (FE_ALL_EXCEPT);
  f (&bias, &skip, 1, 64);
  CHECK (!fetestexcept (FE_INVALID));
  CHECK (grid[255][3] == 200 && kept[63] == 1e30f && out[5] == 0);
}
