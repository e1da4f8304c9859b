/* An 'avg' hint or an unlikely path decides whether a copy pays.  */
/* { dg-do compile } */
/* { dg-options "-O3" } */

void alarm_raised (void) __attribute__ ((cold));

void mostly_short (int *sum, const int *in, int n) {
#pragma loopwise trip_count avg(2)
  for (int i = 0; i < n; i++) /* { dg-missed "not versioned: the loop runs too few times" } */
    *sum += in[i];
}

void mostly_long (int *sum, const int *in, int n) {
#pragma loopwise trip_count avg(500)
  for (int i = 0; i < n; i++) /* { dg-optimized "versioned to keep" } */
    *sum += in[i];
}

void on_error (int *sum, const int *in, int n, int failed) {
  if (failed) {
    alarm_raised ();
    for (int i = 0; i < n; i++) /* { dg-missed "not versioned: the loop is cold" } */
      *sum += in[i];
  }
}
