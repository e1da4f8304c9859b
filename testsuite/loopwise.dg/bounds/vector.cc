/* The checks of at () and of a hardened operator[].  */
/* { dg-do run { target hosted } } */
/* { dg-options "-O3 -D_GLIBCXX_ASSERTIONS -fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"
#include <stdexcept>
#include <vector>

KEEP void add (std::vector<int> &to, const std::vector<int> &from, std::size_t n) {
  for (std::size_t i = 0; i < n; i++) /* { dg-optimized "to drop 2 checks" } */
    to[i] += from.at (i);
}

__attribute__ ((optimize ("O0"))) int main () {
  for (std::size_t n = 0; n < 40; n++)
    for (std::size_t size = 0; size < 42; size++) {
      std::vector<int> to (40, 1), from (size, 2);
      bool threw = false;
      try { add (to, from, n); } catch (std::out_of_range &) { threw = true; }
      CHECK (threw == (n > size));
      for (std::size_t i = 0; i < 40; i++)
        CHECK (to[i] == (i < n && i < size ? 3 : 1));
    }
}
