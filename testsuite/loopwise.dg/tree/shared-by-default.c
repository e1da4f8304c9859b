/* Two loops that need the same tests share them, outside the loop around both.  */
/* { dg-do compile } */
/* { dg-options "-O3 -fdump-tree-all-details" } */

void planes (float *a, float *b, unsigned lag, unsigned w, int h) {
  for (int y = 0; y < h; y++) {
    for (unsigned x = 0; x < w; x++) /* { dg-optimized "widened" "" { target lp64 } } */
      a[x + lag] *= 2;
    for (unsigned x = 0; x < w; x++) /* { dg-optimized "widened" "" { target lp64 } } */
      b[x + lag] += 1;
  }
}

/* { dg-final { scan-dump {Best plan[^\n]*\n(?:    guard[^\n]*\n)+    leaf 1:(?:[^\n]*\n    )+leaf 2:} "lw-nest" { target lp64 } } } */
