// A promise on a value in templates, constant expressions, lambdas, and code
// that has cleanups.
// { dg-do run }
// { dg-options "-std=c++17 -Wall -Wextra -Wold-style-cast -Wshadow" }
#include "test.h"
#include <loopwise.h>

constexpr int
quarter (int n)
{
  LOOPWISE_ASSUME (n % 4 == 0);
  return n / 4;
}
static_assert (quarter (8) == 2);

struct span
{
  unsigned length;
  unsigned size () const { return length; }
  explicit operator bool () const { return length != 0; }
};

static int live;
struct counter
{
  counter () { live++; }
  ~counter () { live--; }
};

KEEP bool
throws (unsigned n)
{
  if (n)
    throw n;
  return true;
}

template <unsigned step>
KEEP unsigned
rest (const span &s)
{
  counter held;
  LOOPWISE_ASSUME (s); // { dg-optimized "assumed 's'" }
  LOOPWISE_ASSUME (s.size () % step == 0); // { dg-optimized "assumed" }
  LOOPWISE_ASSUME ([&] { return s.size () < 100; }()); // { dg-optimized "assumed" }
  LOOPWISE_ASSUME ((counter (), throws (s.size ()))); // { dg-missed "side effect" }
  return s.size () % step + (s.size () > 777) + live;
}

int
main (int argc, char **)
{
  CHECK (rest<8> ({ 16 }) == 1 && rest<3> ({ 9 }) == 1 && live == 0);
  CHECK (quarter (8 * argc) == 2 * argc);
}

// { dg-final { scan-dump-not " % 3|& 7;|77\[78\]\\M" "optimized" } }
