/* A sum that lies among the elements it adds up stays in memory.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"

KEEP void total (int *a) {
  for (int i = 0; i < 100; i++) /* { dg-missed "not versioned: no test can show that 'a.50.' .* keeps clear" } */
    a[50] += a[i];
}

int main (void) {
  int a[100];
  for (int i = 0; i < 100; i++)
    a[i] = 1;
  total (a);
  CHECK (a[50] == 2 * 51 + 49);
}
