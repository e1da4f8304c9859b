/* Pre-emphasis, which remembers the previous input in its state.  */
#include "kernel.h"

struct emphasis
{
  float previous, amount;
};

KERNEL void
emphasise (struct emphasis *e, float *out, const float *in, int n)
{
#ifdef BY_HAND
  if (n > 0 && DISJOINT (out, 4L * n, in, 4L * n)
      && DISJOINT (out, 4L * n, e, sizeof *e)
      && DISJOINT (in, 4L * n, e, sizeof *e))
    {
      float amount = e->amount;
      out[0] = in[0] - amount * e->previous;
#pragma GCC ivdep
      for (int i = 1; i < n; i++)
        out[i] = in[i] - amount * in[i - 1];
      e->previous = in[n - 1];
      return;
    }
#endif
  for (int i = 0; i < n; i++)
    {
      float now = in[i];
      out[i] = now - e->amount * e->previous;
      e->previous = now;
    }
}

void
run (void)
{
  struct emphasis e = { 0.5f, 0.85f };
  emphasise (&e, buffer[0], buffer[1], opaque (480));
}
