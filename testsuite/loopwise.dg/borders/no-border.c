/* A loop in which nothing ends a stretch is not split into stretches, though
   'by' would be the same throughout one.  */
/* { dg-do compile } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */

void shift (int *restrict out, const int *in, const int *bias, int n, int by, int later) {
  for (int i = 0; i < n; i++) { /* { dg-missed "'by' needs its value from the iteration before" "" { target { x86_64 && gcc12 } } } */
    out[i] = in[i + by] + bias[i & 3];
    by = later;
  }
}

/* { dg-final { scan-remarks-not "split at the borders" } } */
