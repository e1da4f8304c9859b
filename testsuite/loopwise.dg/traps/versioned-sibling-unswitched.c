/* In the second loop of each function a value becomes invariant only by PRE,
   too late for GCC to unswitch on it.  The motion that follows a fast nest
   leaves it there: unswitching would compare a NaN ahead of its test, or let
   the vectoriser convert every element.  */
/* { dg-do run { target { gcc12+ && x86_64 && hosted } } } */
/* { dg-additional-options "-O3" } */
/* { dg-final { scan-remarks-times "optimized: loopwise: versioned to keep 't->data'" 3 } } */
/* { dg-final { scan-remarks "optimized: loopwise: versioned .*for one mode" } } */

#include "test.h"
#include <fenv.h>

struct text
{
  unsigned char *data;
  unsigned long size;
};

int on[64], out[64];
long spare[64];
volatile long port[64];
float in[64], kept[64];

static inline float
from_bfloat (unsigned short half)
{
  union
  {
    unsigned bits;
    float value;
  } both = { (unsigned) half << 16 };
  return both.value;
}

KEEP void
compares (struct text *t, const unsigned short *gain, int n)
{
  for (unsigned long i = 0; i < t->size; i++)
    t->data[i] += 3;
  for (int i = 0; i < n; i++)
    if (!on[i])
      spare[i] = *gain;
    else if (from_bfloat (*gain) < 1)
      out[i] = i;
}

/* With "spare" the second loop is versioned too, and runs as the fallback.  */
#define CONVERTS(NAME, SINK)                                                   \
  KEEP void NAME (struct text *t, const short *mode, int is_live, int n)       \
  {                                                                            \
    for (unsigned long i = 0; i < t->size; i++)                                \
      t->data[i] += 3;                                                         \
    for (int i = 0; i < n; i++)                                                \
      if (!is_live)                                                            \
        SINK[i] = *mode;                                                       \
      else if (*mode * n > 5)                                                  \
        {                                                                      \
          float sample = kept[i] = in[i];                                      \
          out[i] = on[i] ? (int) sample : 0;                                   \
        }                                                                      \
  }

CONVERTS (converts, port)
CONVERTS (converts_in_fallback, spare)

int
main (void)
{
  static unsigned char bytes[64];
  struct text t = { bytes, 64 };
  unsigned short nan = 0x7fc0;
  short mode = 1;
  for (int i = 0; i < 64; i++)
    in[i] = 1e30f;

  feclearexcept (FE_ALL_EXCEPT);
  compares (&t, &nan, 64);
  CHECK (!fetestexcept (FE_INVALID) && spare[63] == nan);
  converts (&t, &mode, 1, 64);
  CHECK (!fetestexcept (FE_INVALID) && kept[63] == 1e30f);
  converts_in_fallback (&t, &mode, 1, 64);
  CHECK (!fetestexcept (FE_INVALID) && bytes[63] == 9);
}
