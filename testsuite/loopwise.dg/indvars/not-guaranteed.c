/* Tests that look decided and are not: each is reached both ways.  */
/* { dg-do run } */
/* { dg-options "-O2" } */
#include "test.h"

#define INT_MAX __INT_MAX__
int countdown;
KEEP int stop (void) { return countdown-- == 0; }
#define AT(turn, ...) (countdown = (turn), (__VA_ARGS__))

/* A loop that is never entered says nothing of its bound.  */
KEEP int never_entered (int n) {
  int i;
  for (i = 0; i < n; i++) if (stop ()) break;
  return i > n;
}

KEEP int entered_regardless (int n) {
  int i = 0;
  do if (stop ()) break; while (++i < n);
  return i > n;
}

/* After the loop both operands look invariant.  */
KEEP int found (unsigned n) {
  unsigned i;
  for (i = 0; i < n; i++) if (stop ()) break;
  return i == n;
}

/* A variable that lags the counter is not affine.  */
KEEP int lagging (int n) {
  int i, last = 5;
  for (i = 0; i < n; i++) { if (stop ()) break; last = i; }
  return last < i;
}

KEEP int wraps_round (unsigned char lo, unsigned char hi) {
  unsigned char i;
  for (i = lo; i != hi; i++) if (stop ()) break;
  return i < lo;
}

KEEP int steps_over_the_top (unsigned lo, unsigned hi) {
  unsigned i;
  for (i = lo; i < hi; i += 4) if (stop ()) break;
  return i < lo;
}

KEEP int steps_over_the_bound (int n) {
  int i;
  if (n < 0) return 0;
  for (i = 0; i != n; i += 2) if (stop ()) break;
  return i > n;
}

KEEP int companion_wraps (int n) {
  int i; signed char j = 100;
  for (i = 0; i < n; i++, j += 10) if (stop ()) break;
  return j != 100 + 10 * i;
}

KEEP int uneven_steps (int n) {
  int i, j = 0;
  for (i = 0; i < n; i++) if (stop ()) j += 2; else { stop (); j += 1; }
  return j > i;
}

KEEP int test_not_on_every_turn (int n) {
  int i = 0;
  if (n < 0) return 0;
  while (stop () || i < n) i++;
  return i > n;
}

KEEP int moving_bound (int n) {
  int i;
  if (n < 0) return 0;
  for (i = 0; i < n; i++) if (stop ()) n -= 3;
  return i > n;
}

KEEP int entered_in_the_middle (int n, int jump) {
  int i = 0;
  if (n < 0) return 0;
  if (jump) goto inside;
  for (; i < n; i++) { stop (); inside: stop (); }
  return i > n;
}

KEEP int shifted_out (int n) {
  int i;
  for (i = 0; i < n; i++) if (stop ()) break;
  return (int) ((unsigned) i << 30) < i;
}

KEEP int negative_remainder (int lo, int n) {
  for (int i = lo; i < n; i++) if (stop ()) return i % n;
  return 0;
}

KEEP long long truncation_matters (long long lo, long long hi) {
  long long i = lo;
  while (i < hi && !stop ()) i++;
  return (short) i;
}

/* GCC computes "m + 1" whatever M is, and that may overflow.  */
KEEP int speculated_bound (int m, int far) {
  int i = 0;
  if (m < 5) return 0;
  do if (stop ()) break; while (++i, m != INT_MAX && i < m + 1);
  return i + (far & 1) <= m - INT_MAX;
}

/* The assumption is made only on the turns that get that far.  */
KEEP __attribute__ ((optimize ("no-tree-ch"))) int assumed_later (void) {
  int j = 0;
  for (unsigned i = 0; !stop (); i++, j += 2) {
    if (i > 3) __builtin_unreachable ();
    stop ();
  }
  return j > 6;
}

/* The offset of a pointer has an unsigned type, but may be negative.  */
KEEP int walks_backwards (char *from, long stride) {
  char *p = from;
  while (!stop ()) p += stride;
  return p < from;
}

/* An early exit leaves more than a remainder.  */
KEEP int main_loop_leaves (int n) {
  int i = 0, count = 0;
  for (; i + 4 <= n; i += 4) if (stop ()) break;
  for (; i < n; i++) count += !stop ();
  return count;
}

/* The terms wrap in their own type, or the counter laps it.  */
KEEP unsigned long long narrow_terms (unsigned lo, unsigned hi) {
  unsigned long long s = 0;
  for (unsigned k = lo; k < hi; k++) s += k * k;
  return s;
}

KEEP unsigned long long narrow_offset (unsigned lo, unsigned hi) {
  unsigned long long s = 0;
  for (unsigned k = lo; k < hi; k++) s += k + 2;
  return s;
}

KEEP unsigned narrow_counter (unsigned char k, int n) {
  unsigned s = 0;
  for (int i = 0; i < n; i++) s += k++;
  return s;
}

KEEP unsigned char counter_laps (void) {
  unsigned char s = 0;
  for (unsigned char k = 0; !stop (); k++) s += k;
  return s;
}

KEEP unsigned doubling (unsigned n) {
  unsigned s = 0;
  for (unsigned k = 0; k < n; k++) s = 2 * s + k;
  return s;
}

int main (void) {
  CHECK (AT (-1, never_entered (-1)) && !AT (-1, never_entered (3)));
  CHECK (AT (-1, entered_regardless (0)) && AT (0, entered_regardless (-1)) && !AT (-1, entered_regardless (3)));
  CHECK (AT (-1, found (3)) && !AT (1, found (3)));
  CHECK (AT (-1, lagging (3)) && !AT (0, lagging (3)));
  CHECK (AT (-1, wraps_round (250, 3)) && !AT (-1, wraps_round (3, 250)));
  CHECK (AT (3, steps_over_the_top (-6, -1)) && !AT (3, steps_over_the_top (1, 6)));
  CHECK (AT (4, steps_over_the_bound (3)) && !AT (4, steps_over_the_bound (4)));
  CHECK (AT (-1, companion_wraps (3)) && !AT (-1, companion_wraps (2)));
  CHECK (AT (0, uneven_steps (3)) && !AT (-1, uneven_steps (3)));
  CHECK (AT (2, test_not_on_every_turn (2)) && !AT (-1, test_not_on_every_turn (2)));
  CHECK (AT (3, moving_bound (5)) && !AT (-1, moving_bound (5)));
  CHECK (entered_in_the_middle (0, 1) && !entered_in_the_middle (3, 1));
  CHECK (AT (2, shifted_out (9)) && !AT (1, shifted_out (9)));
  CHECK (AT (0, negative_remainder (-7, 3)) == -1 && AT (8, negative_remainder (-7, 3)) == 1);
  CHECK (AT (-1, truncation_matters (32766, 32768)) == -32768);
  CHECK (AT (0, speculated_bound (INT_MAX, 0)) && !AT (0, speculated_bound (9, 0)));
  CHECK (AT (8, assumed_later ()) && !AT (6, assumed_later ()));
  static char bytes[9];
  CHECK (AT (2, walks_backwards (bytes + 4, -2)) && !AT (2, walks_backwards (bytes + 4, 2)));
  CHECK (AT (0, main_loop_leaves (300)) == 300 && AT (-1, main_loop_leaves (303)) == 3);
  CHECK (narrow_terms (65535, 65537) == 0xfffe0001 && narrow_offset (-4, -1) == 0x1fffffffd);
  CHECK (narrow_counter (254, 4) == 254 + 255 + 0 + 1);
  CHECK (AT (258, counter_laps ()) == 129 && doubling (4) == 11);
}
