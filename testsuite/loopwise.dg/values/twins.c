/* A function that has taken in a promise is not merged with one that looks the
   same, once the promise has left only its ranges.  */
/* { dg-do run } */
#include "test.h"
#include <loopwise.h>

#define INLINE static inline __attribute__ ((always_inline)) unsigned
#define APART static __attribute__ ((noinline)) void

INLINE
small (unsigned n)
{
  LOOPWISE_ASSUME (n < 8); /* { dg-optimized "assumed" } */
  return n;
}

INLINE
once_more (unsigned n)
{
  return small (n);
}

APART
promised (char *to, const char *from, const unsigned *n)
{
  __builtin_memcpy (to, from, once_more (*n) + 1);
}

APART
plain (char *to, const char *from, const unsigned *n)
{
  __builtin_memcpy (to, from, *n + 1);
}

char out[300], in[300] = { [100] = 1 };
unsigned few = 3, many = 200;

int
main (void)
{
  promised (out, in, &few);
  plain (out, in, &many);
  CHECK (out[100] == 1);
}

/* { dg-final { scan-dump "no_icf.*\n\[^\n\]*void promised" "optimized" } } */
