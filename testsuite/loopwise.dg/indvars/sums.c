/* Sums of polynomials become formulas that are exact modulo 2^width.  */
/* { dg-do run } */
/* { dg-options "-O2 -g -fcompare-debug" } */
#include "test.h"

typedef unsigned long long u64;

/* The sum, and the same through a volatile, which stays a loop.  */
#define SUM(name, S, T, loop, term)                                           \
  KEEP S name (T lo, T hi) { S s = 0; T k; for loop s += term; return s; }    \
  KEEP S name##_slowly (T lo, T hi) {                                         \
    volatile S s = 0; T k; for loop s += term; return s; }
#define UP (k = lo; k < hi; k++)

SUM (series, unsigned, unsigned, UP, k) /* { dg-optimized "folded the sum 's'" } */
SUM (with_sign, int, int, UP, k) /* { dg-optimized "folded the sum" } */
SUM (wider, long long, int, UP, k) /* { dg-optimized "folded the sum" } */
SUM (wider_unsigned, u64, unsigned, UP, k + 1) /* { dg-optimized "folded the sum" } */
SUM (narrower, unsigned char, u64, UP, k) /* { dg-optimized "folded the sum" } */
SUM (squares, unsigned, unsigned, UP, k * k) /* { dg-optimized "folded the sum" } */
SUM (cubes, u64, u64, UP, k * k * k) /* { dg-optimized "folded the sum" } */
SUM (scaled, unsigned, unsigned, UP, hi * k + lo) /* { dg-optimized "folded the sum" } */
SUM (falling, long long, int, (k = hi; k > lo; k--), k) /* { dg-optimized "folded the sum" } */
SUM (by_threes, long long, int, (k = lo; k <= hi; k += 3), k) /* { dg-optimized "folded the sum" } */

KEEP unsigned sum_of_sums (unsigned n) {
  unsigned inner = 0, outer = 0;
  for (unsigned k = 1; k != n; k++) /* { dg-optimized "folded the sum 'outer'" } */
    inner += k, outer += inner;
  return outer;
}

KEEP unsigned until_found (const char *text, unsigned n) {
  unsigned s = 0;
  for (unsigned k = 0; k < n; k++) { /* { dg-optimized "folded the sum 's'" } */
    if (!text[k]) break;
    s += k;
  }
  return s;
}

/* The inner sum leaves two loops at once, with a factor from the outer.  */
KEEP unsigned out_of_nest (const char *text, unsigned rows, unsigned n) {
  for (unsigned row = 1; row <= rows; row++)
    for (unsigned k = 0, s = row; k < n; k++) {
      s += k * row;
      if (!*text++) return s;
    }
  return 0;
}

KEEP char *row_start (char *p, __SIZE_TYPE__ gap, __SIZE_TYPE__ rows) {
  for (__SIZE_TYPE__ k = 0; k < rows; k++) { /* { dg-optimized "folded the sum 'p'" } */
    p += gap;
    p += k;
  }
  return p;
}

/* Four thousand million is added to an int that never overflows.  */
KEEP int climb (int at, int top) { do at += 1000000; while (at < top); return at; }

#define SAME(name, lo, hi) CHECK (name (lo, hi) == name##_slowly (lo, hi))

int main (void) {
  CHECK (series (0, 100000) == 704982704u && series (9, 3) == 0);
  for (int lo = -9; lo < 9; lo++)
    for (int n = -2; n < 40; n += 1 + (n > 12) * 9) {
      SAME (with_sign, lo, lo + n); SAME (wider, lo, lo + n);
      SAME (falling, lo, lo + n); SAME (by_threes, lo, lo + n);
      SAME (series, lo - 50, lo - 50 + n); SAME (wider_unsigned, lo - 50, lo - 50 + n);
      SAME (squares, lo - 50, lo - 50 + n); SAME (cubes, lo - 50, lo - 50 + n);
      SAME (scaled, lo - 50, lo - 50 + n); SAME (narrower, lo + 9, 250 + 7 * n);
    }
  SAME (with_sign, -65000, 65001);
  SAME (wider, 2147400000, 2147483647);
  SAME (squares, 5, 200001);
  SAME (cubes, 3, 300000);
  CHECK (sum_of_sums (5) == 1 + 3 + 6 + 10);
  CHECK (until_found ("abcde", 9) == 10 && until_found ("abcde", 3) == 3);
  CHECK (out_of_nest ("abcde", 4, 3) == 2 + 2 * (0 + 1 + 2));
  static char rows[20];
  CHECK (row_start (rows, 2, 4) == rows + 14);
  CHECK (climb (-2000000000, 2000000000) == 2000000000 && climb (5, 0) == 1000005);
}
