/* GCC merges these tests with the loop's own, into h - 1 > 999.  */
/* { dg-do compile { target lp64 } } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */

void add (unsigned *restrict out, const unsigned *in, unsigned h, unsigned w) {
  if (h > 1000 || w > 1000)
    return;
  for (unsigned y = 0; y < h; y++) /* { dg-optimized "flattened 2 loops into 1" } */
    for (unsigned x = 0; x < w; x++)
      out[y * w + x] += in[y * w + x];
}

void capped (unsigned *restrict out, const unsigned *in, unsigned n, unsigned lag) {
  if ((n > lag ? n : lag) > 1000)
    return;
  for (unsigned i = 0; i < n; i++) /* { dg-optimized "widened" } */
    out[i] += in[i + lag];
}

/* { dg-final { scan-remarks-not "4294967296" } } */
