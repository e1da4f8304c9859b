/* Rows that depend on each other run one by one.  */
/* { dg-do compile { target { vect && gcc12+ && lp64 } } } */

void recursive (float *y, const float *h, long n, long taps) {
  for (long i = 1; i < n; i++) {
    float sum = y[i - 1] * y[i + 2];
    for (long t = 0; t < taps; t++)
      sum += h[i + t] * h[t];
    y[i + 1] = sum;
  }
}

float running_total (float *y, const float *x, const float *h, long n, long taps) {
  float sum = 0;
  for (long i = 0; i < n; i++) {
    for (long t = 0; t < taps; t++)
      sum += x[i + t] * h[t];
    y[i] = sum;
  }
  return sum;
}

/* { dg-final { scan-remarks-not "rows at once" } } */
