/* A write position kept in the stream that is written to.  */
#include "kernel.h"

struct stream
{
  uint8_t *data;
  size_t used;
};

KERNEL void
append_masked (struct stream *s, const uint8_t *in, size_t n)
{
#ifndef BY_HAND
  for (size_t i = 0; i < n; i++)
    s->data[s->used++] = in[i] & 0x7f;
#else
  if (n == 0)
    return;
  uint8_t *p = s->data + s->used;
  if (DISJOINT (p, n, s, sizeof *s) && DISJOINT (in, n, s, sizeof *s)
      && DISJOINT (p, n, in, n))
    {
#pragma GCC ivdep
      for (size_t i = 0; i < n; i++)
        p[i] = in[i] & 0x7f;
      s->used += n;
    }
  else
    for (size_t i = 0; i < n; i++)
      s->data[s->used++] = in[i] & 0x7f;
#endif
}

void
run (void)
{
  struct stream s = { buffer[0], (size_t) opaque (3) };
  append_masked (&s, buffer[1], opaque (500));
}
