/* At -O2 the vectoriser judges a long loop over two vectors as it would at -O3.  */
/* { dg-do run { target x86_64 } } */
/* { dg-options "-O2 -ftree-vectorize -fvect-cost-model=very-cheap" } */
#include "test.h"
#include <vector>

KEEP void axpy (std::vector<float> &y, const std::vector<float> &x, float a) {
#pragma loopwise trip_count avg(64)
  for (std::size_t i = 0; i < y.size (); ++i) /* { dg-optimized "versioned for vectors" } */
    y[i] += a * x[i];
}

int main () {
  for (int n = 0; n < 40; n++) {
    std::vector<float> y (n, 1), x (n, 2);
    axpy (y, x, 3);
    axpy (y, y, 1);
    for (float value : y)
      CHECK (value == 14);
  }
}

/* { dg-final { scan-assembler "mulps" } } */
