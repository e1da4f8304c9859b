/* Six filter stages in a row, whose state lives in a struct.  */
#include "kernel.h"

enum
{
  STAGES = 6
};

struct cascade
{
  int32_t gain[STAGES], held[STAGES];
};

KERNEL void
smooth (struct cascade *f, int32_t *sample, size_t n)
{
#ifdef BY_HAND
  if (n > 0 && DISJOINT (sample, n * sizeof *sample, f, sizeof *f))
    {
      int32_t gain[STAGES], held[STAGES];
#pragma GCC unroll 6
      for (int s = 0; s < STAGES; s++)
        gain[s] = f->gain[s], held[s] = f->held[s];
      for (; n--; sample++)
        {
          int32_t v = *sample >> 12;
#pragma GCC unroll 6
          for (int s = 0; s < STAGES; s++)
            v = held[s] += (v - held[s]) * gain[s] >> 8;
          *sample = v;
        }
#pragma GCC unroll 6
      for (int s = 0; s < STAGES; s++)
        f->held[s] = held[s];
      return;
    }
#endif
  for (; n--; sample++)
    {
      int32_t v = *sample >> 12;
      for (int s = 0; s < STAGES; s++)
        v = f->held[s] += (v - f->held[s]) * f->gain[s] >> 8;
      *sample = v;
    }
}

void
run (void)
{
  struct cascade f = { { 200, 180, 160, 140, 120, 100 }, { 0 } };
  smooth (&f, buffer[0], opaque (400));
}
