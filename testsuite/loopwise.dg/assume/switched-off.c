/* Under disable=assume even a false promise does no harm.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-disable=assume" } */
#include "test.h"

KEEP void
bump (int *out, int n)
{
#pragma loopwise trip_count min(8) max(8)
  for (int i = 0; i < n; i++) /* { dg-missed "not assumed: 'disable=assume'" } */
    out[i]++;
}

int
main (void)
{
  int out[12] = { 0 };
  bump (out, 0);
  bump (out, 11);
  CHECK (out[10] == 1 && out[11] == 0);
}

/* { dg-final { scan-assembler-not "loopwise promise" } } */
