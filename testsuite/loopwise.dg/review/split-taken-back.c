/* A split that gets no vectors is undone, and the loop still runs every trip.
   The vectoriser is made to refuse all loops here.  */
/* { dg-do run { target x86_64 } } */
/* { dg-options "-O2 -ftree-vectorize -fvect-cost-model=very-cheap --param=loop-max-datarefs-for-datadeps=0" } */
#include "../guard/aux/twin.h"

struct buffer { int n, sum, *data; };
static struct { struct buffer b; int a[50]; } m;

KEEP void gated (int *out, const int *in, int n) {
#pragma loopwise trip_count avg(64)
  for (int i = 0; i < n; i++) /* { dg-missed "not split: GCC's vectoriser turned the loop down" } */
    out[i] += in[i];
}

PLAIN void gated_plain (int *out, const int *in, int n) {
  for (int i = 0; i < n; i++)
    out[i] += in[i];
}

/* This copy pays without vectors too, and stays.  */
KEEP void sum (struct buffer *b) {
#pragma loopwise trip_count avg(64)
  for (int i = 0; i < b->n; i++) /* { dg-optimized "versioned to keep" } */
    b->sum ^= b->data[i];
}

PLAIN void sum_plain (struct buffer *b) {
  for (int i = 0; i < b->n; i++)
    b->sum ^= b->data[i];
}

PLAIN int main (void) {
  m.b.data = m.a;
  FROM_TO (i, 0, 49)
    m.a[i] = i * 7;
  for (m.b.n = 0; m.b.n < 25; m.b.n++) {
    SAME (gated, m.a, m.a + 25, m.b.n);
    SAME (sum, &m.b);
  }
}

/* { dg-final { scan-remarks-not "loopwise: split" } } */
/* { dg-final { scan-dump-times "& (?:18446744073709551612|4294967292)" 0 "optimized" } } */
