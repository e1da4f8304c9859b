/* Loops that run a few times at most.  */
#include "test.h"

/* A max does not bound N - FROM from below.  */
KEEP void
tail (int *out, const int *in, long from, long n)
{
#pragma MUST_ITERATE(0, 3)
  for (long k = from; k < n; k++)
    out[k] = in[k] + 1;
}

KEEP void
longer_tail (short *out, const short *in, int n)
{
#pragma loopwise trip_count max(7)
  for (int k = 0; k < n; k++)
    out[k] = in[k] + 1;
}

KEEP int
length (const char *s)
{
  int n = 0;
#pragma loopwise trip_count max(4)
  while (s[n] > ' ')
    n++;
  return n;
}

KEEP int
exactly (const int *in, int n)
{
  int product = 1;
#pragma loopwise trip_count min(3) max(3)
  for (int k = 0; k < n; k++)
    product = product * in[k] + 1;
  return product;
}

int
main (void)
{
  int in[5] = { 1, 2, 3, 4, 5 }, out[5] = { 0 };
  tail (out, in, 1, 4);
  tail (out, in, 9, 2);
  CHECK (out[0] == 0 && out[1] == 3 && out[3] == 5 && out[4] == 0);
  short row[9] = { 0 };
  longer_tail (row + 1, row, 7);
  CHECK (row[7] == 7 && row[8] == 0);
  CHECK (length ("") == 0 && length ("abcd") == 4 && exactly (in, 3) == 16);
}
