/* The counter reaches its bound only by wrapping.  */
/* { dg-do run } */
/* { dg-options "-O3 -fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"

KEEP void bump (int *a, unsigned char n) {
  for (unsigned char i = 200; i != n; i++) /* { dg-optimized "widened" } */
    a[i]++;
}

int main (void) {
  for (int n = 0; n < 256; n++) {
    int a[600] = { 0 };
    bump (a, n);
    for (volatile int i = 0; i < 600; i++)
      CHECK (a[i] == (n >= 200 ? i >= 200 && i < n : i < n || (i >= 200 && i < 256)));
  }
}
