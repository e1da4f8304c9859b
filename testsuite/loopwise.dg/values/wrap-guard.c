/* A promise inside a nest removes the guard that it proves.  */
/* { dg-do run } */
/* { dg-options "-O3" } */
#include "test.h"
#include <loopwise.h>

KEEP void
brighten (unsigned char *restrict out, const unsigned char *in, unsigned w,
          unsigned h)
{
  for (unsigned y = 0; y < h; y++)
    {
      LOOPWISE_ASSUME (w <= 4096 && h <= 4096); /* { dg-optimized "assumed" } */
      for (unsigned x = 0; x < w; x++)
        out[y * w + x] = in[y * w + x] + 1;
    }
}

int
main (void)
{
  static unsigned char out[200], in[200];
  brighten (out, in, 33, 6);
  brighten (out, in, -1, 0);
  CHECK (out[0] == 1 && out[197] == 1 && out[198] == 0);
}

/* { dg-final { scan-remarks "loopwise: (flattened|widened)" { target vect } } } */
/* { dg-final { scan-remarks-not ", when" } } */
