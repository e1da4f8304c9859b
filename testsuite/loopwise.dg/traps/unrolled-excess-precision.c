/* A short loop stays if the loop around it computes with excess precision:
   with other values in registers, that might be rounded differently.  */
/* { dg-do compile { target x86_64 } } */
/* { dg-options "-mfpmath=387" } */

void mix (float *y, const int *x, long n, float a) {
  for (long i = 0; i < n; i++) { /* { dg-missed "not flattened: .* is computed with excess precision" } */
    unsigned v = x[i];
    for (int k = 0; k < 6; k++) /* { dg-bogus "by unrolling" } */
      v = v * v + k;
    y[i] = y[i] * a + (int) v;
  }
}
