/* The pragma's warning names the real obstacle.  */
/* { dg-do compile } */
/* { dg-options "-Os" } */

void bump (int *a, int h, int w) {
#pragma loopwise flatten
  for (int y = 0; y < h; y++) /* { dg-warning "not flattened: the loop is cold or optimised for size" } */
    for (int x = 0; x < w; x++)
      a[y * w + x]++;
}
