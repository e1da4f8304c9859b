/* GCC still turns a walk down the columns into one along the rows.  */
/* { dg-do compile } */
/* { dg-options "-O3" } */

int a[256][256], b[256][256];

void columns (int n) {
  for (int x = 0; x < n; x++) /* { dg-optimized "loops interchanged" } */
    for (int y = 0; y < n; y++)
      a[y][x] += b[y][x];
}
