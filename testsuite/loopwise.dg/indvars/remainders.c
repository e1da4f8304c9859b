/* A loop that finishes the work of an unrolled one gets its bound.  */
/* { dg-do run } */
/* { dg-options "-O3" } */
#include "test.h"

/* This keeps the main loops out of the vectoriser's remarks.  */
KEEP void block (int *d, const int *s, int n) { for (volatile int k = 0; k < n; k++) d[k] += s[k]; }

#define INDEXED(name, T, main_test)                                           \
  KEEP void name (int *d, const int *s, T n) {                                \
    T i = 0;                                                                  \
    for (; main_test; i += 8) block (d + i, s + i, 8);                        \
    for (; i < n; i++) d[i] += s[i]; }

INDEXED (ahead, int, i + 8 <= n) /* { dg-optimized "at most 7 times" } */
INDEXED (ahead_size, __SIZE_TYPE__, i + 8 <= n) /* { dg-optimized "at most 7 times" } */
INDEXED (ahead_strictly, unsigned, i + 7 < n) /* { dg-optimized "at most 7 times" } */
INDEXED (short_of, int, i < n - 7) /* { dg-optimized "at most 7 times" } */
INDEXED (distance, __SIZE_TYPE__, n - i >= 8) /* { dg-optimized "at most 7 times" } */
INDEXED (masked, unsigned, i < (n & ~7u)) /* { dg-optimized "at most 7 times" } */
INDEXED (divided, int, i < n / 8 * 8) /* { dg-optimized "at most 7 times" } */
INDEXED (less_rest, int, i < n - n % 8) /* { dg-optimized "at most 7 times" } */
INDEXED (one_more, int, i + 8 < n) /* { dg-optimized "at most 8 times" } */

KEEP void pointers (int *d, const int *s, int n) {
  const int *end = s + n;
  for (; end - s >= 6; d += 6, s += 6) block (d, s, 6);
  while (s < end) /* { dg-optimized "at most 5 times" } */
    *d++ += *s++;
}

KEEP void stages (int *d, const int *s, int n) {
  int i = 0;
  for (; i + 16 <= n; i += 16) block (d + i, s + i, 16);
  for (; i + 4 <= n; i += 4) /* { dg-optimized "at most 3 times" } */
    block (d + i, s + i, 4);
  for (; i < n; i++) /* { dg-optimized "at most 3 times" } */
    d[i] += s[i];
}

KEEP void after_one_call (int *d, const int *s, int n) {
  block (d, s, n & ~7);
  for (int i = n & ~7; i < n; i++) /* { dg-optimized "at most 7 times" } */
    d[i] += s[i];
}

KEEP void counted_down (int *d, const int *s, unsigned n) {
  for (; n >= 8; n -= 8, d += 8, s += 8) block (d, s, 8);
  while (n--) *d++ += *s++;
}

KEEP void last_of_pair (int *d, const int *s, int n) {
  int i = 0;
  for (; i + 2 <= n; i += 2) block (d + i, s + i, 2);
  for (; i < n; i++)
    d[i] += s[i];
}

int from[48], to[48];

#define TRY(f)                                                                \
  for (volatile int n = 0; n < 48; n++) {                                     \
    for (volatile int k = 0; k < 48; k++) from[k] = k + 1, to[k] = 0;         \
    f (to, from, n);                                                          \
    for (volatile int k = 0; k < 48; k++) CHECK (to[k] == (k < n ? k + 1 : 0)); }

int main (void) {
  TRY (ahead) TRY (ahead_size) TRY (ahead_strictly) TRY (short_of) TRY (distance)
  TRY (masked) TRY (divided) TRY (less_rest) TRY (one_more) TRY (pointers)
  TRY (stages) TRY (after_one_call) TRY (counted_down) TRY (last_of_pair)
}

/* Only a remainder that no vector fits loses its vector loop.  */
/* { dg-final { scan-remarks-not ":3\[67\]:\[^\\n\]*(loop vectorized|versioned for)" } } */
/* { dg-final { scan-remarks ":15:\[^\\n\]*loop vectorized" { target vect } } } */
/* { dg-final { scan-remarks-not "optimized: loopwise: versioned" } } */
