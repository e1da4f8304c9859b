/* What the kernels in C++ share.  Their containers are made before main.  */

#ifndef EVERYDAY_H
#define EVERYDAY_H

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <vector>

extern "C"
{
#include "kernel.h"
}

const int width = 256, height = 16, pixels = width * height;

/* SIZE elements of noise, which count as part of the result.  */
template <class T>
std::vector<T>
noise (size_t size)
{
  static uint32_t state = 1;
  std::vector<T> all (size);
  for (T &x : all)
    x = T ((state = state * 1664525 + 1013904223) >> 24);
  add_result (all.data (), size * sizeof (T));
  return all;
}

#endif
