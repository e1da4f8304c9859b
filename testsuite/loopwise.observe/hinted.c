/* Each function behaves as its name says, unless there is an argument.  */

#include "testsuite/test.h"

/* The three have one signature.  */
#define ADD(name) KEEP void name (short *out, const short *in, int n)

ADD (hot)
{
  for (int i = 0; i < n; i++)
    out[i] = (short) (out[i] + in[i]);
}

ADD (cold)
{
  for (int i = 0; i < n; i++)
    out[i] = (short) (out[i] - in[i]);
}

ADD (overlapping)
{
  for (int i = 0; i < n; i++)
    out[i] = (short) (out[i] ^ in[i]);
}

KEEP void
six_channels (float *p, const float *by, int frames, int channels)
{
  for (int i = 0; i < frames; i++)
    for (int c = 0; c < channels; c++)
      *p++ *= by[c];
}

KEEP void
step_of_two (short *out, const short *in, long n, long step)
{
  for (long i = 0; i < n; i++)
    out[i] = (short) (in[i * step] + in[i * step + 1]);
}

int
main (int argc, char **argv)
{
  static short a[1000], b[1000];
  static float x[1000], by[8];
  (void) argv;
  for (int round = 0; round < 100; round++)
    {
      hot (a, b, 900);
      overlapping (a + 1, a, 900);
      six_channels (x, by, 100, 5 + argc);
      b[2] = 1, b[3] = 2, b[4] = 4;
      step_of_two (a, b, 300, 1 + argc);
    }
  cold (a, b, 1);
  x[7] = 2, by[0] = 3, by[1] = 5;
  six_channels (x, by, 100, 5 + argc);
  CHECK (a[1] == (argc == 1 ? 3 : 6) && x[7] == (argc == 1 ? 10 : 6));
  return 0;
}
