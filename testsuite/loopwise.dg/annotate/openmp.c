/* "omp simd" keeps a loop's trip count; sharing it among threads does not.  */
/* { dg-do compile { target posix } } */
/* { dg-options "-O0 -fopenmp -fopt-info-loop-note" } */

void
f (int *a, int n)
{
  int i;
#pragma loopwise trip_count min(8) multiple(8)
#pragma omp simd
  for (int j = 0; j < n; j++) /* { dg-message "read min.8. multiple.8.$" "" 0 } */
    a[j]++;
#pragma MUST_ITERATE(4)
#pragma omp simd safelen(4)
  for (i = 0; i < n; i++) /* { dg-message "read min.4.$" "" 0 } */
    a[i]++;
#pragma omp simd
  for (int j __attribute__ ((loopwise_trip_count (5))) = 0; j < n; j++) /* { dg-message "read min.5.$" "" 0 } */
    a[j]++;
#pragma omp parallel for
  for (int j = 0; j < n; j++)
    {
#pragma MUST_ITERATE(6)
      for (int k = 0; k < n; k++) /* { dg-message "read min.6.$" } */
        a[j] += k;
#pragma MUST_ITERATE(7)
#pragma omp simd
      for (int k = 0; k < n; k++) /* { dg-message "read min.7.$" "" 0 } */
        a[k] += j;
    }

#pragma loopwise trip_count min(99) /* { dg-warning "OpenMP decides" } */
#pragma omp parallel for
  for (int j = 0; j < n; j++)
    a[j]++;
#pragma MUST_ITERATE(99) /* { dg-warning "OpenMP decides" } */
#pragma omp simd collapse(2)
  for (int j = 0; j < n; j++)
    for (int k = 0; k < n; k++)
      a[j * n + k]++;
#pragma omp parallel for
  for (int j __attribute__ ((loopwise_trip_count (99))) = 0; j < n; j++) /* { dg-warning "OpenMP decides" } */
    a[j]++;
#pragma omp parallel for
#pragma MUST_ITERATE(99) /* { dg-warning "must come before" } */
  for (int j = 0; j < n; j++)
    a[j]++;
}

/* { dg-bogus "read min.99" "" 0 } */
/* { dg-final { scan-assembler-not "__loopwise_" } } */
