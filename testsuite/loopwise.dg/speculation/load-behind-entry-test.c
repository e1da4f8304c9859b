/* No row has a column, so the program never reads p->channels.  The test of
   the total count has to follow 'lo < hi'.  */
/* { dg-do run } */
/* { dg-additional-options "-ftree-vectorize -fvect-cost-model=very-cheap" { target gcc11 } } */

struct format { int channels; };

__attribute__ ((noipa)) void
brighten (unsigned char *out, const struct format *p, long lo, long hi,
          long pitch, int h)
{
  for (int y = 0; y < h; y++, lo += pitch, hi += pitch)
    for (long x = lo; x < hi; x++)
      for (int c = 0; c < p->channels; c++)
        *out++ += p->channels;
}

int
main (void)
{
  static unsigned char out[64];
  brighten (out, 0, 5, 5, 16, 4);
  return out[0];
}
/* { dg-final { scan-remarks "versioned to keep .p->channels" { target { lp64 && vect } } } } */
