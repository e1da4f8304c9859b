/* At -O2, code is added only for a large gain or a loop that is known to be long.  */
/* { dg-do compile { target { vect && gcc12+ } } } */

void plain (float *out, const float *in, int n) {
  for (int i = 0; i < n; i++) /* { dg-missed "not versioned: nothing shows that the loop runs long enough" } */
    out[i] = 2 * in[i];
}

void hinted (float *out, const float *in, int n) {
#pragma loopwise trip_count avg(100)
  for (int i = 0; i < n; i++) /* { dg-optimized "versioned for vectors" } */
    out[i] = 2 * in[i];
}

void scalar_rows (unsigned *restrict a, const unsigned *d, long h, long w, long pitch) {
  for (long y = 0; y < h; y++) /* { dg-missed "not flattened: it would save too little" } */
    for (long x = 0; x < w; x++)
      a[y * pitch + x] /= d[y * pitch + x];
}
