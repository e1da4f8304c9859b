/* A sanitizer sees each access of the loop, unless the function opts out.  */
/* { dg-do compile { target { x86_64 || aarch64 } } } */
/* { dg-options "-fsanitize=address -fplugin-arg-loopwise-cost-model=off" } */

void watched (int *sum, const int *in, int n) {
  for (int i = 0; i < n; i++) /* { dg-missed "not versioned: a sanitizer" } */
    *sum += in[i];
}

__attribute__ ((no_sanitize ("address"))) void exempt (int *sum, const int *in, int n) {
  for (int i = 0; i < n; i++) /* { dg-optimized "loopwise: versioned" } */
    *sum += in[i];
}
