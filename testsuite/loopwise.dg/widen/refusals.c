/* An index that is left narrow.  */
/* { dg-do compile } */

void ring (int *restrict out, const int *table) {
  for (int i = 0; i < 1000; i++) /* { dg-missed "not widened: no test can rule out that .* wraps" } */
    out[i] = table[(unsigned char) (i + 7)];
}
