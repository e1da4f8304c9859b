/* A loop under 'omp simd' is left to the vectoriser.  */
/* { dg-do compile } */
/* { dg-options "-fopenmp-simd" } */

void shift (int *out, const int *in, unsigned lag, unsigned n) {
#pragma omp simd
  for (unsigned i = 0; i < n; i++)
    out[i] = in[i + lag];
}

/* { dg-missed "not versioned: an OpenMP 'simd' directive governs the loop" "" 0 } */
/* { dg-final { scan-remarks-not "loopwise: (widened|versioned|split)" } } */
