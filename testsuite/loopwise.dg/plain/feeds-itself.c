/* The copy of a match is mostly short or overlaps, unless a hint says more.  */
/* { dg-do compile { target { vect && gcc12+ && lp64 } } } */

void copy_match (unsigned char *out, long distance, long n) {
  for (long i = 0; i < n; i++) /* { dg-missed "nothing shows that the loop runs long enough" } */
    out[i] = out[i - distance];
}

void hinted (unsigned char *out, long distance, long n) {
#pragma loopwise trip_count avg(100)
  for (long i = 0; i < n; i++) /* { dg-optimized "versioned for vectors" } */
    out[i] = out[i - distance];
}

void shift_down (int *x, long by, long n) {
  for (long i = 0; i < n; i++) /* { dg-optimized "versioned for vectors" } */
    x[i] = x[i + by] + 1;
}
