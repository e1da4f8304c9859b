/* Each part can be switched off.  */
/* { dg-do compile } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off -fplugin-arg-loopwise-disable=borders,modes,periods" } */

void border (int *out, const int *in, int n, int r) {
  for (int i = 0; i < n; i++) /* { dg-missed "not versioned" } */
    out[i] = in[i + r < n ? i + r : n];
}

void period (int *out, const int *key, int n) {
  for (int i = 0; i < n; i++) /* { dg-missed "not versioned" } */
    out[i] ^= key[i & 3];
}

void mode (int *out, int *other, int n, int which) {
  for (int i = 0; i < n; i++) /* { dg-missed "not versioned" } */
    switch (which) {
    case 1: out[i]++; break;
    case 2: other[i]--; break;
    case 5: other[i] ^= out[i]; break;
    }
}

/* { dg-final { scan-remarks-not "the borders|a period|one mode" } } */
