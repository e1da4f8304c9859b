/* A likely count gets no copy of the nest if the body is large.  */
/* { dg-do compile } */

#define STIR v = (v * v ^ v >> 7) + t;
void stir (unsigned *y, const unsigned *x, int n, int taps) {
  for (int i = 0; i < n; i++) {
    unsigned v = 0;
#pragma loopwise trip_count avg(7)
    for (int t = 0; t < taps; t++) { /* { dg-missed "not versioned: the body is too large to copy for each trip" } */
      v += x[i + t];
      STIR STIR STIR STIR
    }
    y[i] = v;
  }
}

/* { dg-final { scan-remarks-not "versioned to unroll it" } } */
