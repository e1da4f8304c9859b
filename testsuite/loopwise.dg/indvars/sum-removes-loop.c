/* A loop that only sums is gone.  */
/* { dg-do compile } */
/* { dg-options "-O2" } */

int sum (int lo, int hi) { int s = 0; for (int k = lo; k < hi; k++) s += k; return s; }
unsigned squares (unsigned n) { unsigned s = 0; for (unsigned k = 0; k < n; k++) s += k * k; return s; }

/* Only the tests that skip the loops are left.  */
/* { dg-final { scan-dump-times "if \\(" 2 "optimized" } } */
