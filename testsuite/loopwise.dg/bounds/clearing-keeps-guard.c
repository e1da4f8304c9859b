/* A search for loads to clear that finds none leaves the guard whole.  */
/* { dg-do run { target hosted } } */
#include <stdio.h>
struct cfg { int mode, size; float w; };

__attribute__ ((noipa)) int
checked (int *o, float *h, const unsigned short *at, const struct cfg *c)
{
  for (int i = 0; i < 64; i++)
    {
      o[i] += 1;
      if (i >= c->size)
        return -1;
      if (c->mode > 100)
        return -2;
      h[at[i]] += c->w;
    }
  return 0;
}

__attribute__ ((noipa)) void
blend (int *o, float *h, const int *at, const struct cfg *c)
{
  for (int i = 0; i < 64; i++)
    {
      o[i] += 1;
      switch (c->mode)
        {
        case 0: h[at[i]] += c->w; break;
        case 1: h[at[i]] -= c->w; break;
        case 2: h[at[i]] *= c->w; break;
        default: h[at[i]] = c->w; break;
        }
    }
}

int
main (void)
{
  static int o[64], at[64];
  static unsigned short at2[64];
  int bad = 0;
  const float want[] = { 65, -63, 1, 1 };
  for (int m = 0; m < 4; m++)
    {
      float h = 1;
      struct cfg c = { m, 10, 1 };
      blend (o, &h, at, &c);
      if (h != want[m])
        bad = printf ("blend, mode %d: %g, not %g\n", m, h, want[m]);
    }
  float h = 0;
  struct cfg c = { 0, 10, 1 };
  if (checked (o, &h, at2, &c) != -1)
    bad = puts ("checked: the check is gone");
  return bad != 0;
}
