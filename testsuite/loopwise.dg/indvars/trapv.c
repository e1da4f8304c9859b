/* { dg-do compile } */
/* { dg-options "-O2 -ftrapv" } */

int sum (int n) {
  int s = 0;
  for (int k = 0; k < n; k++) /* { dg-missed "not folded: -ftrapv checks each addition in the sum 's'" } */
    s += k;
  return s;
}

unsigned modular (unsigned n) {
  unsigned s = 0;
  for (unsigned k = 0; k < n; k++) /* { dg-optimized "folded the sum 's'" } */
    s += k;
  return s;
}
