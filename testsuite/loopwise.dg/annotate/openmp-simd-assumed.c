/* A promise on "omp simd" is used like any other.  */
/* { dg-do run } */
/* { dg-options "-O3 -fopenmp-simd" } */
#define ASSUMED
#include "openmp-simd.c"

/* { dg-final { scan-remarks "loopwise: assumed" } } */
