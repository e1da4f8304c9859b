/* The pragma also keeps a sum and a remainder loop as they are.  */
/* { dg-do compile } */

unsigned sum (unsigned n) {
  unsigned s = 0;
#pragma loopwise disable
  for (unsigned k = 0; k < n; k++) /* { dg-missed "not folded: '#pragma loopwise disable' covers" } */
    s += k;
  return s;
}

void scale (int *a, int n) {
  int i = 0;
  for (; i + 4 <= n; i += 4)
    a[i] *= 3, a[i + 1] *= 3, a[i + 2] *= 3, a[i + 3] *= 3;
#pragma loopwise disable
  for (; i < n; i++) /* { dg-missed "not folded: '#pragma loopwise disable' covers" } */
    a[i] *= 3;
}

/* { dg-final { scan-remarks-not "folded the" } } */
