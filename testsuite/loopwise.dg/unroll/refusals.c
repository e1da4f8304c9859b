/* Short loops that stay loops.  */
/* { dg-do compile } */

void report (int);

void fills_vectors (int *restrict y, const int *restrict x, long n, long pitch) {
  for (long i = 0; i < n; i++)
    for (int k = 0; k < 16; k++) /* { dg-missed "not flattened: the short loop is left to the vectoriser" "" { target { vect && gcc12+ } } } */
      y[i * pitch + k] += x[k];
}

void once (unsigned *state) {
  unsigned v = 1;
  for (int k = 0; k < 7; k++) /* { dg-missed "not flattened: the loop is short, and nothing shows that it is run often" } */
    v = state[k] += v * v;
  report (v);
}

#define STIR v = (v * v ^ v >> 7) + k;
void large (unsigned *x, long n) {
  for (long i = 0; i < n; i++) {
    unsigned v = x[i];
    for (int k = 0; k < 8; k++) { /* { dg-missed "not flattened: the body is too large to copy for each trip" } */
      STIR STIR STIR STIR STIR STIR
    }
    x[i] = v;
  }
}

void left_alone (unsigned *x, unsigned *state, long n) {
#pragma loopwise disable
  for (long i = 0; i < n; i++)
    for (int k = 0; k < 6; k++)
      x[i] = state[k] += x[i];
}

/* { dg-final { scan-remarks-not "by unrolling all (6|7|8) " } } */
