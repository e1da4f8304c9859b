/* When GCC unrolls the rest of a fast loop, it simplifies the whole function
   once more, and may then fit other statements into vectors.  So all quiet
   comparisons in the function are mended.  */
/* { dg-do run { target { gcc12+ && x86_64 && hosted } } } */
/* { dg-final { scan-remarks "optimized: loopwise: versioned" } } */
/* { dg-final { scan-dump " unord " "lw-mend" } } */

#include "test.h"
#include <fenv.h>
#include <math.h>

struct text
{
  unsigned char *data;
  unsigned long size;
};

float left[4] = { NAN, -1, 2, 1 }, right[4] = { 1, NAN, 3, 1 };
int less[4], at_most[4], greater[4], below[4];

#define LANES(to, test, b)                                                    \
  to[0] = test (left[0], b (0)), to[1] = test (left[1], b (1)),               \
  to[2] = test (left[2], b (2)), to[3] = test (left[3], b (3))
#define RIGHT(i) right[i]
#define ONE(i) 1.0f

KEEP void
f (struct text *t)
{
  for (unsigned long i = 0; i < t->size; i++)
    t->data[i] += 3;
  LANES (less, isless, RIGHT);
  LANES (at_most, islessequal, RIGHT);
  LANES (greater, isgreater, ONE);
  LANES (below, !isgreaterequal, ONE);
}

int
main (void)
{
  static unsigned char bytes[64];
  struct text t = { bytes, 64 };
  feclearexcept (FE_ALL_EXCEPT);
  f (&t);
  CHECK (!fetestexcept (FE_INVALID) && bytes[63] == 3);
  CHECK (!less[0] && !less[1] && less[2] && !less[3]);
  CHECK (!at_most[0] && !at_most[1] && at_most[2] && at_most[3]);
  CHECK (!greater[0] && !greater[1] && greater[2] && !greater[3]);
  CHECK (below[0] && below[1] && !below[2] && !below[3]);
}
