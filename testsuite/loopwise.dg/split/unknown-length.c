/* With disable=plain, a plain loop is copied at -O2 only on a sign that it is long.  */
/* { dg-do compile { target { vect && gcc12 } } } */
/* { dg-additional-options "-fplugin-arg-loopwise-disable=plain" } */

void unknown (int *restrict a, const int *b, int n) {
  for (int i = 0; i < n; i++) /* { dg-missed "not split: nothing shows that the loop runs long enough" } */
    a[i] += b[i];
}

void hinted (int *restrict a, const int *b, int n) {
#pragma loopwise trip_count avg(500)
  for (int i = 0; i < n; i++) /* { dg-optimized "split into a multiple" } */
    a[i] += b[i];
}
