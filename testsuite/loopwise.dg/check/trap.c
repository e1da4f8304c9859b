/* check=trap calls nothing, not even to divide.  */
/* { dg-options "-fplugin-arg-loopwise-check=trap -ffreestanding" } */

void
bump (int *out, int n)
{
#pragma loopwise trip_count min(14) max(700) multiple(14)
  for (int i = 0; i < n; i++)
    out[i]++;
}

/* { dg-final { scan-dump "__builtin_trap" "optimized" } } */
/* { dg-final { scan-assembler-not "printf|abort|div|mod\[ds\]i|loopwise promise" } } */
