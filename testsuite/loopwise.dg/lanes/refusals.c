/* A store that a later load of its trip may read cannot wait.  */
/* { dg-do compile { target { vect && gcc12+ && lp64 } } } */

void through_table (float *out, const float *in, const long *at, long n, long step) {
  for (long i = 0; i < n; i++, out += step, in += step) { /* { dg-missed "not versioned: .* has no range that a guard could test" } */
    out[0] = in[0] * in[at[i]];
    out[1] = in[1] * in[at[i + n]];
  }
}

/* { dg-final { scan-remarks-not "within a trip" } } */
