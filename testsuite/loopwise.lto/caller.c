#include "test.h"

void scale (int *restrict out, const int *restrict in, int n, int negate);
void few (int *out, const int *in, int n);
unsigned sum_below (unsigned n);

KEEP void
call_scale (int *restrict out, const int *restrict in, int n, int negate)
{
  scale (out, in, n, negate);
}

KEEP void
call_few (int *out, const int *in, int n)
{
  few (out, in, n);
}

KEEP unsigned
call_sum_below (unsigned n)
{
  return sum_below (n);
}

int
main (void)
{
  static int in[33] = { [31] = 2, 2 }, out[33];
  call_scale (out, in, 32, 1);
  CHECK (out[31] == -2 && out[32] == 0);
  call_scale (out, in, 32, 0);
  CHECK (out[31] == 6 && out[32] == 0);
  call_few (out + 30, in + 30, 2);
  CHECK (out[31] == 3 && out[32] == 0);
  CHECK (call_sum_below (10) == 45);
}
