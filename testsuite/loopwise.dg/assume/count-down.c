/* A promise adds no counter to a loop that gets no vectors.  */
/* { dg-do compile { target arm } } */
/* { dg-options "-mcpu=cortex-m4 -mthumb -mfloat-abi=hard" } */

void
add (const float *a, const float *b, float *out, unsigned n)
{
#pragma loopwise trip_count min(16) multiple(16)
  while (n > 0) /* { dg-optimized "assumed min.16. multiple.16." } */
    {
      *out++ = *a++ + *b++;
      n--;
    }
}

/* With a max, GCC would compare a pointer with its end.  */
void
copy (const float *a, float *out, unsigned n)
{
#pragma loopwise trip_count min(2) max(1024)
  do /* { dg-bogus "not assumed" } */
    *out++ = *a++ * 3;
  while (--n);
}

/* { dg-final { scan-assembler-times "subs\\tr\[23\], r\[23\], #1" 2 } } */
/* { dg-final { scan-assembler-not "\\t(cmp|cbz|bic|adds?)\\t" } } */
