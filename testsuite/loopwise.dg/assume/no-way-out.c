/* Calls and inner loops that are sure to finish are no way out.  */
/* { dg-do run } */
#include "test.h"

#define PROMISE _Pragma ("loopwise trip_count min(4) multiple(4)")

struct node
{
  struct node *next;
};

KEEP __attribute__ ((const)) int
twice (int x)
{
  return 2 * x;
}

static __attribute__ ((noinline)) void
store (int *out, int value)
{
  if (value)
    *out = value;
}

KEEP void
calls (int *out, int n)
{
  PROMISE for (int i = 0; i < twice (n); i++) /* { dg-optimized "assumed min.4. multiple.4." } */
    {
      __builtin_memset (out + i, 0, (i & 1) + 1);
      store (out + i, twice (i));
    }
}

KEEP int
inner_loops (const struct node *list, int n, int m)
{
  int sum = 0;
  PROMISE for (int i = 0; i < n; i++) /* { dg-optimized "assumed min.4. multiple.4." } */
    {
      PROMISE for (int j = 0; j < m; j++) /* { dg-optimized "assumed min.4. multiple.4." } */
        sum += i ^ j;
#pragma loopwise trip_count max(5)
      for (const struct node *p = list; p; p = p->next)
        sum++;
    }
  return sum;
}

KEEP int
asserts_and_continues (const int *in, int n)
{
  int sum = 0, i = 0;
  PROMISE while (i < n) /* { dg-optimized "assumed min.4. multiple.4." } */
    {
      int x = in[i++];
      if (x < 0)
        __builtin_unreachable ();
      if (x & 2)
        continue;
      if (x & 4)
        {
          sum++;
          continue;
        }
      sum += x;
    }
  return sum;
}

KEEP void
reverses (int *low, int *high)
{
  PROMISE for (; low < high; low++, high--) /* { dg-optimized "assumed min.4. multiple.4." } */
    {
      int t = *low;
      *low = *high;
      *high = t;
    }
}

int
main (void)
{
  int a[9] = { 0, 0, 0, 0, 0, 0, 0, 0, -1 };
  calls (a, 4);
  CHECK (a[7] == 14 && a[8] == -1);
  struct node last = { 0 }, first = { &last };
  CHECK (inner_loops (&first, 4, 4) == 24 + 8);
  CHECK (asserts_and_continues (a, 8) == 8 + 2);
  reverses (a, a + 8);
  CHECK (a[0] == -1 && a[3] == 10 && a[4] == 8 && a[5] == 6);
  reverses (a, a + 7);
  CHECK (a[3] == 8 && a[4] == 10);
}

/* { dg-final { scan-remarks-not "not assumed" } } */
