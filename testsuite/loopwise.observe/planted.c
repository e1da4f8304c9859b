/* Each pass has something to do here.  With PLANTED, one promise is false.  */

#include "testsuite/test.h"

KEEP void
add (short *out, const short *in, int n)
{
  for (int i = 0; i < n; i++)
    out[i] = (short) (out[i] + in[i]);
}

KEEP void
gain (float *p, const float *by, int frames, int channels)
{
  for (int i = 0; i < frames; i++)
    for (int c = 0; c < channels; c++)
      *p++ *= by[c];
}

KEEP void
filter (float *x, float *state, int n)
{
  for (int i = 0; i < n; i++)
    for (int s = 0; s < 4; s++)
      x[i] = state[s] += x[i] * state[s + 4];
}

KEEP int
sum (const int *p, int n)
{
  int total = 0, i = 0;
  for (; i + 4 <= n; i += 4)
    total += p[i] * p[i + 3];
  for (; i < n; i++)
    total += p[i];
  return total;
}

KEEP void
count (int *p, int n)
{
#ifdef PLANTED
#pragma loopwise trip_count min(1)
#endif
  for (int i = 0; i < n; i++)
    p[i] += 1 + p[i + 1] / 7;
}

KEEP void
halve (int *p, int n)
{
#ifdef PLANTED
#pragma loopwise trip_count min(4) multiple(4)
#endif
  for (int i = 0; i < n; i++)
    p[i] /= 2;
}

int
main (void)
{
  static int p[64];
  count (p, 8);
  halve (p, 8);
  CHECK (p[0] == 0);
  p[0] = p[1] = p[2] = p[3] = p[4] = p[5] = 4;
  halve (p, 5);
  return p[4] != 2 || p[5] != 4;
}
