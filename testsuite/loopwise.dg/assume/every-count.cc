// Loops with 8-bit counters, from every start to every bound: wherever the
// promise is true, the loop must do what it does without one.
// { dg-do run }
#include "test.h"

enum test { BELOW, AT_MOST, UNEQUAL, ABOVE, AT_LEAST };

template <test T, class A, class B>
static inline __attribute__ ((always_inline)) bool
passes (A a, B b)
{
  return T == BELOW ? a < b : T == AT_MOST ? a <= b : T == UNEQUAL ? a != b
         : T == ABOVE ? a > b : a >= b;
}

struct trace
{
  unsigned count;
  long long sum;
};

const unsigned none = 1000;

#define BODY t.count++, t.sum = t.sum + i + (long long) Counter (i + Step) + hi

template <class Counter, class Bound, test T, int Step, unsigned Min,
          unsigned Max, unsigned Multiple>
struct loops
{
  static KEEP trace
  with_for (Counter i, Bound hi)
  {
    trace t = {};
#pragma loopwise trip_count min(Min) max(Max) multiple(Multiple)
    for (; passes<T> (i, hi); i += Step)
      BODY;
    return { t.count, t.sum * 3 + i - hi };
  }

  static KEEP trace
  with_do (Counter i, Bound hi)
  {
    trace t = {};
#pragma loopwise trip_count min(Min) max(Max) multiple(Multiple)
    do
      BODY;
    while (passes<T> (i += Step, hi));
    return { t.count, t.sum * 3 + i - hi };
  }

  static bool
  expected (bool tests_first, Counter i, Bound hi, trace &t)
  {
    for (t = {}; (!tests_first && !t.count) || passes<T> (i, hi); i += Step)
      if (BODY, t.count > Max || t.count > 256)
        return false;
    t.sum = t.sum * 3 + i - hi;
    return t.count >= Min && t.count % Multiple == 0;
  }

  static void
  check ()
  {
    unsigned tried = 0;
    for (int lo = 0; lo < 256; lo += lo % 128 < 6 || lo % 128 > 115 ? 1 : 11)
      for (int hi = -132; hi < 260; hi++)
        for (int tests_first = 0; tests_first < 2; tests_first++)
          if (trace t; expected (tests_first, lo, hi, t))
            {
              trace got = (tests_first ? with_for : with_do) (lo, hi);
              CHECK (got.count == t.count && got.sum == t.sum);
              tried++;
            }
    CHECK (tried > 10);
  }
};

template <class Counter, class Bound, test T, int Step>
void
check_promises ()
{
  loops<Counter, Bound, T, Step, 0, none, 4>::check ();
  loops<Counter, Bound, T, Step, 10, 30, 6>::check ();
}

int
main ()
{
  typedef unsigned char u8;
  typedef signed char s8;
  check_promises<u8, u8, BELOW, 1> ();
  check_promises<u8, u8, BELOW, 3> ();
  check_promises<u8, u8, AT_MOST, 1> ();
  check_promises<u8, u8, AT_MOST, 4> ();
  check_promises<u8, u8, UNEQUAL, 1> ();
  check_promises<u8, u8, UNEQUAL, -5> ();
  check_promises<u8, int, BELOW, 2> ();
  check_promises<u8, int, ABOVE, -1> ();
  check_promises<u8, int, UNEQUAL, 2> ();
  check_promises<s8, s8, AT_LEAST, -3> ();
  check_promises<s8, int, AT_MOST, 1> ();
  check_promises<s8, unsigned, BELOW, 1> ();
  check_promises<u8, u8, BELOW, -1> ();
  check_promises<int, int, BELOW, 7> ();
  check_promises<int, long long, AT_LEAST, -2> ();
  check_promises<unsigned, unsigned, UNEQUAL, -1> ();
  loops<u8, u8, BELOW, 1, 5, none, 1>::check ();
  loops<int, int, AT_MOST, 2, 1, 3, 1>::check ();
  loops<int, int, BELOW, 1, 0, 7, 4>::check ();
}

// { dg-final { scan-remarks "assumed max.1000. multiple.4." } }
// { dg-final { scan-remarks "assumed min.10. max.30. multiple.6." } }
// { dg-final { scan-remarks "not assumed: 'i' may wrap" } }
