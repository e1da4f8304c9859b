/* At -O2, a function that frees memory grows only for a large gain or a long loop.  */
/* { dg-do compile { target { vect && gcc12+ } } } */

void plain (float *out, float *in, int n) {
  for (int i = 0; i < n; i++) /* { dg-missed "not versioned: nothing shows that the loop runs long enough" } */
    out[i] = 2 * in[i];
  __builtin_free (in);
}

void hinted (float *out, float *in, int n) {
#pragma loopwise trip_count avg(100)
  for (int i = 0; i < n; i++) /* { dg-optimized "versioned for vectors" } */
    out[i] = 2 * in[i];
  __builtin_free (in);
}

void scalar_rows (unsigned *restrict a, const unsigned *d, long h, long w, long pitch) {
  for (long y = 0; y < h; y++) /* { dg-missed "not flattened: it would save too little" } */
    for (long x = 0; x < w; x++)
      a[y * pitch + x] /= d[y * pitch + x];
}
