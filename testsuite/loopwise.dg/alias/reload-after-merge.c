/* A base is reloaded in the latch, and reaches the loop from two paths.  */
/* { dg-do run } */
#include "test.h"

struct text
{
  unsigned char *data;
};

KEEP void
repeat (struct text *t, unsigned long prefix, unsigned long n)
{
  unsigned char *p = t->data;
  for (unsigned long i = 0; i < prefix; i++)
    p[i] = 3 * i + 1;
  /* { dg-optimized "keep 't->data' in registers" "" { target *-*-* } .+1 } */
  for (unsigned long i = 0; i < n; i++)
    t->data[i + prefix] = t->data[i] + 1;
}

/* The first trip uses a base that is no longer in memory.  */
KEEP void
stale (struct text *t, unsigned char *other, int change, unsigned long n)
{
  unsigned char *p = t->data;
  if (change)
    t->data = other;
  else
    {
      p[0] = 7;
      p = t->data;
    }
  for (unsigned long i = 0;; p = t->data)
    {
      p[i] = 9;
      if (++i >= n)
        break;
    }
}

int
main (void)
{
  for (unsigned long prefix = 0; prefix < 5; prefix++)
    for (unsigned long n = 0; n < 40; n++)
      {
        unsigned char got[64] = { 0 };
        volatile unsigned char want[64] = { 0 };
        struct text t = { got };
        repeat (&t, prefix, n);
        for (unsigned long i = 0; i < prefix + n; i++)
          want[i] = i < prefix ? 3 * i + 1 : want[i - prefix] + 1;
        for (int i = 0; i < 64; i++)
          CHECK (got[i] == want[i]);
      }

  unsigned char a[40] = { 0 }, b[40] = { 0 };
  struct text t = { a };
  stale (&t, b, 1, 40);
  for (int i = 0; i < 40; i++)
    CHECK (a[i] == (i ? 0 : 9) && b[i] == (i ? 9 : 0));
}
