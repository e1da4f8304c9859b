// The loops of standard algorithms are reported in the user's file, even where
// GCC has lost the call.
// { dg-do compile { target hosted } }
// { dg-options "-O3" }

#include <algorithm>
#include <atomic>
#include <vector>

void
add (const std::vector<char> &v, int &sum)
{
  std::for_each (v.begin (), v.end (), [&] (char c) { sum += c; }); // { dg-optimized {'sum' is clear of 'v\[\.\.\.\]'} "" { target gcc12+ } }
}

void
count (std::atomic<int> &total, int n)
{
  for (int i = 0; i < n; i++) // { dg-missed "the loop calls 'fetch_add' at line 20" "" { target gcc12+ } }
    total.fetch_add (i);
}

// { dg-final { scan-remarks {algorithm.cc:\d+:\d+: optimized: loopwise: versioned} } }
// { dg-final { scan-remarks-not {\.(h|tcc):[\d:]+ optimized: loopwise} } }
