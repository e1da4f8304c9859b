// The test of "while (T x = e)" is the condition, wherever GCC keeps it.
// { dg-do run }
// { dg-options "-fplugin-arg-loopwise-check" }
#include "test.h"

static int alive;

struct token
{
  int value;
  token (int v) : value (v) { alive++; }
  ~token () { alive--; }
  explicit operator bool () const { return value; }
};

template <typename T>
KEEP int
drain (int n, int stop)
{
  int total = 0;
#pragma loopwise trip_count min(4) max(4)
  while (T t = n--)
    if (++total == stop)
      break;
  return total;
}

KEEP int
written_out (int n)
{
  int total = 0;
#pragma loopwise trip_count multiple(3) max(5)
  while (true)
    {
      int t = n--;
      if (!t)
        break;
      total++;
    }
  return total;
}

int
main ()
{
  CHECK (drain<int> (4, 9) == 4 && drain<int> (4, 2) == 2);
  CHECK (drain<token> (4, 9) == 4 && drain<token> (4, 2) == 2);
  CHECK (written_out (4) == 4 && alive == 0);
}
