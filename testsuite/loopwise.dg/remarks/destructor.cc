// The loop in a container's destructor is reported in the user's file.
// { dg-do compile { target hosted } }
// { dg-options "-O3" }

#include <vector>

void draw (std::vector<std::vector<char>> &);

void
f ()
{
  std::vector<std::vector<char>> rows;
  draw (rows);
}

// { dg-final { scan-remarks {destructor.cc:[\d:]+ missed: loopwise: not versioned: the loop calls} } }
// { dg-final { scan-remarks-not {\.(h|tcc):[\d:]+ missed: loopwise} } }
