/* The promise lets GCC follow the narrow index, and so make a new address.
   That must not claim the 16 bytes of the member's type.  */
/* { dg-do run } */
#include "test.h"

struct __attribute__ ((packed, aligned (16))) pixel { unsigned char c[16]; };
struct __attribute__ ((packed)) rec { char tag; struct pixel px; };
struct rec a[128];

KEEP void shift (struct rec *p, signed char n, signed char offset) {
#pragma loopwise trip_count multiple(4)
  for (signed char i = n; i > 0; i -= 8) /* { dg-optimized "assumed multiple" } */
    p[i - 1 + offset].px = p[i + offset].px;
}

int main (void) {
  for (int i = 0; i < 128; i++)
    a[i].px.c[15] = i;
  shift (a, 64, 3);
  for (int i = 0; i < 128; i++)
    CHECK (a[i].px.c[15] == i + (i % 8 == 2 && i > 2 && i < 67));
}
