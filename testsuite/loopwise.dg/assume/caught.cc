/* An exception that the function catches is one more way out of the loop.  */
/* { dg-do compile } */

void use (int);

int count (int n) {
  int i = 0;
  try {
#pragma loopwise trip_count min(4) multiple(4)
    for (; i < n; i++) /* { dg-missed "'use'.* may not return" } */
      use (i);
  } catch (...) {
  }
  return i;
}
