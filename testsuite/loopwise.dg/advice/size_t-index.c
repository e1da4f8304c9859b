/* An index that is not meant to wrap has vectors in size_t.  */
/* { dg-do compile { target lp64 } } */
/* { dg-options "-O3" } */

#include <stddef.h>

void
before (short *restrict out, const short *in)
{
  for (int i = 0; i < 1024; i++) /* { dg-missed "wraps; use 'size_t' if it must not" } */ /* { dg-bogus "loop vectorized" } */
    {
      unsigned char at = i + 7;
      out[at] = in[i] + 1;
    }
}

void
after (short *restrict out, const short *in)
{
  for (int i = 0; i < 1024; i++) /* { dg-optimized "loop vectorized" "" { target vect } } */
    {
      size_t at = i + 7;
      out[at] = in[i] + 1;
    }
}
