/* Under disable=assume even a false condition does no harm.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-disable=assume" } */
#include "test.h"
#include <loopwise.h>

KEEP int rest (int n) {
  LOOPWISE_ASSUME (n % 4 == 0); /* { dg-missed "not assumed: 'disable=assume'" } */
  return n % 4;
}

int main (void) {
  CHECK (rest (7) == 3);
}
