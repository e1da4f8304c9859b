/* GCC computes these bounds where the source never would, as a call or an earlier
   test comes first.  That they overflow tells nothing about their operands.  */
/* { dg-do run { target hosted } } */
#include "test.h"

void *escape[5];
int seen;

KEEP int leave (int flag) { seen = flag; __builtin_longjmp (escape, 1); }
KEEP void stay (void) {}

KEEP void sum (int a, int b) {
  if (a <= 0 || b <= 0) return;
  int i = 0;
  do
    leave (a - i > __INT_MAX__ - b);
  while (++i < a + b);
}

struct triple { int a, b, c; };

KEEP void difference (struct triple *p, struct triple *q) {
  long i = 0;
  do
    if (leave ((char *) q - (char *) p + i * 12 == 16)) return;
  while (++i != q - p);
}

KEEP void assumed_later (unsigned n, unsigned m) {
  if (n > 10000 || m > 10000) return;
  unsigned x = n + m, i = 0;
  do {
    leave (n > 1000 + i);
    if (x > 100) __builtin_unreachable ();
  } while (++i <= x);
}

int stops[8] = { 1 };

KEEP void merged_range (int a, int b, int c, int n) {
  int i;
  if (a < -2) return;
  for (i = a; i < n; i++) /* { dg-missed "not folded: the loop.s tests do not decide" } */
    if (stops[i & 7]) break;
  if (i >= 0 && i < ((b + c) & 0xffff))
    stay ();
  else if ((long long) b + c - i > __INT_MAX__ + 2LL)
    leave (1);
}

#define LEAVES_WITH_TRUE(call) \
  seen = 0; \
  if (!__builtin_setjmp (escape)) call; \
  CHECK (seen)

struct { struct triple x; int pad; struct triple y; } pair;

int main (void) {
  LEAVES_WITH_TRUE (sum (__INT_MAX__ - 5, 10));
  LEAVES_WITH_TRUE (difference (&pair.x, &pair.y));
  LEAVES_WITH_TRUE (assumed_later (5000, 1));
  LEAVES_WITH_TRUE (merged_range (-1, __INT_MAX__, 5, -1));
}
