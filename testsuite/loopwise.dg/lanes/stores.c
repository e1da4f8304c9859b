/* The stores of a trip wait for its loads, at every overlap and every step.  */
/* { dg-do run } */
#include "test.h"

#define LIFT(k) odd[r * pitch + k] += 3 * even[r * pitch + k]

KEEP void lift (unsigned *odd, const unsigned *even, unsigned rows, unsigned pitch) {
  for (unsigned r = 0; r < rows; r++) { /* { dg-optimized "versioned for vectors within a trip, when 'odd.*' is clear of 'even" "" { target { vect && gcc12+ && lp64 } } } */
    LIFT (0); LIFT (1); LIFT (2); LIFT (3);
  }
}

KEEP void expected (volatile unsigned *odd, volatile unsigned *even, unsigned rows, unsigned pitch) {
  for (unsigned r = 0; r < rows; r++)
    for (int k = 0; k < 4; k++)
      odd[r * pitch + k] = odd[r * pitch + k] + 3 * even[r * pitch + k];
}

int main (void) {
  for (int gap = -9; gap <= 9; gap++)
    for (unsigned pitch = 0; pitch < 10; pitch++)
      for (unsigned rows = 0; rows < 10; rows += 3) {
        unsigned a[120], b[120];
        for (int i = 0; i < 120; i++)
          a[i] = b[i] = i * i;
        lift (a + 10, a + 10 + gap, rows, pitch);
        expected (b + 10, b + 10 + gap, rows, pitch);
        CHECK (!__builtin_memcmp (a, b, sizeof a));
      }
}
