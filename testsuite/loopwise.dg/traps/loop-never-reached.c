/* The inner loop would overflow for a negative n, but a break comes first.  */
/* { dg-do run { target hosted } } */
#include "test.h"

KEEP void walk (int *out, const int *table, const int *stop, int *row, int h, int n) {
  for (int y = 0; y < h; y++) {
    out[y] = table[(unsigned short) (y + n)];
    if (stop[y] > 5) /* Keeps GCC from copying the header.  */
      row[0] = y;
    if (stop[y])
      break;
    for (int i = 0; i != n; i++)
      row[i] += table[(unsigned short) (i + h)];
  }
}

int memory[16 + 65536], out[10], stop[10] = { 1 }, row[4];

int main (void) {
  memory[16 + 65531] = 7;
  walk (out, memory + 16, stop, row, 10, -5);
  CHECK (out[0] == 7);
}

/* { dg-final { scan-remarks "loopwise: widened" { target { lp64 && vect && gcc12+ } } } } */
