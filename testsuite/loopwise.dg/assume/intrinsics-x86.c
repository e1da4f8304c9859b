/* Instructions on vectors return; one that aborts a transaction does not.  */
/* { dg-do compile { target x86_64 } } */
/* { dg-options "-mrtm" } */
#include <emmintrin.h>

void
streams (__m128i *out, const __m128i *in, int n)
{
#pragma loopwise trip_count min(4) multiple(4)
  for (int i = 0; i < n; i++) /* { dg-optimized "assumed min.4. multiple.4." } */
    {
      _mm_stream_si128 (out + i, _mm_adds_epi16 (in[i], in[i + 1]));
      _mm_sfence ();
    }
}

void
aborts (int n)
{
#pragma loopwise trip_count min(4) multiple(4)
  for (int i = 0; i < n; i++) /* { dg-missed "xabort' .* may not return" } */
    __builtin_ia32_xabort (1);
}
