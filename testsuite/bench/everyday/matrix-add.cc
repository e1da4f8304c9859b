/* A matrix class over a vector, under the library's assertions.  */
#define _GLIBCXX_ASSERTIONS 1
#include "everyday.h"

template <class T> struct Matrix
{
  int rows_, cols_;
  std::vector<T> d;
  Matrix (int r, int c) : rows_ (r), cols_ (c), d (noise<T> (r * c)) {}
  int
  rows () const
  {
    return rows_;
  }
  int
  cols () const
  {
    return cols_;
  }
  T &
  operator() (int r, int c)
  {
    return d[r * cols_ + c];
  }
  const T &
  operator() (int r, int c) const
  {
    return d[r * cols_ + c];
  }
};

KERNEL void
kernel (Matrix<int> &o, const Matrix<int> &a, const Matrix<int> &b)
{
#ifdef BY_HAND
  const int R = o.rows (), K = o.cols ();
  for (int r = 0; r < R; ++r)
    {
      int *p = &o (r, 0);
      const int *q = &a (r, 0), *s = &b (r, 0);
      for (int c = 0; c < K; ++c)
        p[c] = q[c] + s[c];
    }
#else
  for (int r = 0; r < o.rows (); ++r)
    for (int c = 0; c < o.cols (); ++c)
      o (r, c) = a (r, c) + b (r, c);
#endif
}

static Matrix<int> sum (height, width), left (height, width),
    right (height, width);

void
run ()
{
  kernel (sum, left, right);
}
