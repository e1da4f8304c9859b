/* A promise that a constant count contradicts warns, and is dropped.  */
/* { dg-do run } */
#include "test.h"

int out[32];

KEEP void
constants (void)
{
#pragma loopwise trip_count multiple(8) /* { dg-warning "loop runs 12 times, which contradicts 'multiple.8.'" } */
  for (int i = 0; i < 12; i++) /* { dg-missed "constant trip count contradicts multiple.8." } */
    out[i]++;

#pragma loopwise trip_count max(4) /* { dg-warning "runs 5 times, which contradicts 'max.4.'" } */
  for (int i = 20; i > 0; i -= 4)
    out[i]++;

#pragma loopwise trip_count min(1) /* { dg-warning "runs 0 times, which contradicts 'min.1.'" } */
  for (int i = 7; i < -2; i++)
    out[i]++;

  int i = 30;
#pragma loopwise trip_count min(2) /* { dg-warning "runs 1 time, which" } */
  do
    out[i]++;
  while (++i < 31);
}

KEEP void
kept (void)
{
#pragma loopwise trip_count multiple(16)
  for (int i = 7; i < -2; i++)
    out[i]++;

  int i = 0;
#pragma loopwise trip_count min(12) max(12)
  do
    out[i]++;
  while (++i < 12);

#pragma loopwise trip_count max(13) multiple(8)
  for (i = 0; i < 31; i++)
    if (out[i] < 2)
      break;
}

/* This runs 4 times, or not at all.  */
KEEP void
not_constant (unsigned from)
{
#pragma loopwise trip_count multiple(8)
  for (unsigned i = from; i < from + 4; i++)
    out[0] += i;
}

int
main (void)
{
  constants ();
  CHECK (out[4] == 2 && out[11] == 1 && out[20] == 1 && out[30] == 1);
  not_constant (-2);
  kept ();
  CHECK (out[11] == 2 && out[12] == 1);
}
