// A remark stands at the loop's condition, and not at an inlined check that
// rotation has moved behind it.
// { dg-do compile }
// { dg-options "-O3" }

struct cursor
{
  const int *at, *first, *last;
  int operator[] (int by) const
  {
    if (at + by < first || at + by >= last)
      __builtin_trap ();
    return at[by];
  }
};

int
changes (const int *data, unsigned long size)
{
  int n = 0;
  for (cursor c = { data + 1, data, data + size }; c.at < c.last; c.at++) // { dg-optimized "loopwise: " }
    n += c[0] != c[-1];
  return n;
}

// { dg-final { scan-remarks-not {:11:\d+: \w+: loopwise} } }
