/* The remaining reasons for which a promise goes unused.  */
/* { dg-do run } */
#include "test.h"

#define TEN(x) x x x x x x x x x x

KEEP void
disabled (int *out, int n)
{
#pragma loopwise disable
  for (int j = 0; j < 2; j++)
    {
#pragma loopwise trip_count multiple(8)
      for (int i = 0; i < n; i++) /* { dg-missed "not assumed: '#pragma loopwise disable'" } */
        out[i]++;
    }
}

KEEP void
never_repeats (int *out, int n)
{
  int stop = 1;
#pragma loopwise trip_count max(8)
  for (int i = 0; i < n; i++) /* { dg-missed "never repeats" } */
    if (out[i]++, stop)
      break;
}

KEEP int
long_condition (volatile int *in)
{
  int i = 0;
#pragma loopwise trip_count min(1)
  while (TEN (TEN (*in +)) 0 > i) /* { dg-missed "too long to copy" } */
    i++;
  return i;
}

KEEP int
loop_in_condition (const char *s)
{
  int i = 0;
#pragma loopwise trip_count min(1)
  while (({ int n = i; while (s[n] == ' ') n++; s[n]; })) /* { dg-missed "too long to copy" } */
    i++;
  return i;
}

void
out_of_range (int *out, unsigned char n)
{
#pragma loopwise trip_count min(512)
  for (unsigned char i = 0; i < n; i++) /* { dg-missed "allows no count" } */
    out[i]++;
}

int
main (void)
{
  int out[9] = { 0 }, one = 1;
  disabled (out, 5);
  never_repeats (out, 3);
  CHECK (out[0] == 3 && out[4] == 2 && out[5] == 0);
  CHECK (long_condition (&one) == 100 && loop_in_condition ("a b ") == 3);
}
