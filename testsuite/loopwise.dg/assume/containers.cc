// Promises on the loops of C++.
// { dg-do run }
// { dg-options "-O3" }
#include "test.h"
#include <vector>

KEEP void
range_for (std::vector<int> &v)
{
#pragma loopwise trip_count min(16) multiple(16)
  for (int &x : v) // { dg-optimized "assumed min.16. multiple.16." }
    x += 1;
}

KEEP void
indexed (std::vector<int> &v)
{
#pragma loopwise trip_count min(16) multiple(16)
  for (std::size_t i = 0; i < v.size (); i++) // { dg-optimized "assumed min.16. multiple.16." }
    v[i] += 2;
}

struct block
{
  float *data;
  unsigned length;

  template <int N>
  KEEP void
  halve ()
  {
    for ([[loopwise::trip_count (N, 0, N)]] unsigned i = 0; i < length; i++) // { dg-optimized "assumed min.8. multiple.8." }
      data[i] *= 0.5f;
  }
};

KEEP __attribute__ ((pure)) int
throws_at_10 (int i)
{
  if (i == 10)
    throw i;
  return i;
}

// An exception is a way out, even from a pure function.
KEEP int
thrown (int n)
{
  int sum = 0;
#pragma loopwise trip_count min(8) multiple(8)
  for (int i = 0; i < n; i++) // { dg-missed "may not return" }
    sum += throws_at_10 (i);
  return sum;
}

struct counted
{
  static int alive;
  int value;
  counted (int v) : value (throws_at_10 (v)) { alive++; }
  ~counted () { alive--; }
  explicit operator bool () const { return value < 4; }
};
int counted::alive;

// The test that declares C runs once more than the body.
KEEP int
declares (int i)
{
  int sum = 0;
#pragma loopwise trip_count min(1) max(4)
  while (counted c = i++)
    sum += c.value + counted::alive;
  return sum;
}

int
main ()
{
  std::vector<int> v (32);
  range_for (v);
  indexed (v);
  CHECK (v[0] == 3 && v[31] == 3);
  float data[9] = { 2, 2, 2, 2, 2, 2, 2, 2, 2 };
  block{ data, 8 }.halve<8> ();
  CHECK (data[7] == 1 && data[8] == 2);
  CHECK (declares (0) == 10 && counted::alive == 0);
  try
    {
      thrown (13);
      CHECK (false);
    }
  catch (int)
    {
    }
}

// { dg-final { scan-remarks-times "containers.cc:(11|19|32):\[^\n\]*loop vectorized" 3 { target vect } } }
