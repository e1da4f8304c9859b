/* The same facts, however the loop and its user are written.  */
/* { dg-do compile } */
/* { dg-options "-O2" } */
#include <stddef.h>

void not_folded (int line);
int stop (void);
void use (long value);
#define NEVER(c) ((c) ? not_folded (__LINE__) : (void) 0)

/* Each kind of counter, going up and down.  */
#define COUNTERS(T, name)                                                     \
  void up_##name (T lo, T hi) {                                               \
    T i; if (lo > hi) return;                                                 \
    for (i = lo; i < hi; i++) if (stop ()) break;                             \
    NEVER (i > hi); NEVER (lo > i); }                                         \
  void down_##name (T lo, T hi) {                                             \
    T i; if (lo > hi) return;                                                 \
    for (i = hi; i > lo; i--) if (stop ()) break;                             \
    NEVER (hi < i); NEVER (i < lo); }                                         \
  void until_##name (T lo, T hi) {                                            \
    T i; if (lo > hi) return;                                                 \
    for (i = lo; i != hi; i++) if (stop ()) break;                            \
    NEVER (i > hi); NEVER (i < lo); }                                         \
  void full_##name (T lo, T hi) {                                             \
    T i; if (lo > hi) return;                                                 \
    for (i = lo; i < hi; i++) stop ();                                        \
    NEVER (i != hi); }

COUNTERS (signed char, schar)
COUNTERS (unsigned char, uchar)
COUNTERS (short, short)
COUNTERS (int, int)
COUNTERS (unsigned, unsigned)
COUNTERS (long long, llong)
COUNTERS (unsigned long long, ullong)
COUNTERS (char *, pointer)

void inclusive (int n) {
  int i; if (n < 0) return;
  for (i = 0; i <= n; i++) if (stop ()) break;
  NEVER (i - 1 > n);
}

void do_while (unsigned n) {
  unsigned i = 0; if (!n) return;
  do if (stop ()) break; while (++i < n);
  NEVER (i > n);
}

void do_while_unguarded (int n) {
  int i = 0;
  do if (stop ()) break; while (++i < n);
  if (n > 0) NEVER (i > n);
}

void with_goto (unsigned n) {
  unsigned i = 0;
again:
  if (i < n && !stop ()) { i++; goto again; }
  NEVER (i > n);
}

void guarded_afterwards (int n) {
  int i;
  for (i = 0; i < n; i++) if (stop ()) break;
  if (n >= 0) NEVER (i > n);
}

void widened (unsigned n) {
  unsigned i;
  for (i = 0; i < n; i++) if (stop ()) break;
  NEVER ((unsigned long long) i + 1 > (unsigned long long) n + 1);
  NEVER ((long long) n - (long long) i < 0);
}

void truncated (unsigned long long n) {
  unsigned long long i; if (n > 1000) return;
  for (i = 0; i < n; i++) if (stop ()) break;
  NEVER ((short) i > (short) n);
}

void mixed_types (size_t n) {
  int i;
  for (i = 0; (size_t) i < n; i++) if (stop ()) break;
  NEVER ((size_t) i > n);
}

void mixed_signs (int n) {
  for (int i = 0; i < n; i++)
    if (stop ()) { NEVER ((unsigned) i >= (unsigned) n); return; }
}

void other_bound (size_t n, size_t room) {
  size_t i; if (n > room) return;
  for (i = 0; i < n; i++) if (stop ()) break;
  NEVER (i > room);
}

void two_bounds (size_t n, size_t m) {
  size_t i;
  for (i = 0; i < n && i < m; i++) if (stop ()) break;
  NEVER (i > n); NEVER (i > m);
}

void least_of_two (int n, int m) {
  int i, least = n < m ? n : m; if (least < 0) return;
  for (i = 0; i < least; i++) if (stop ()) break;
  NEVER (i > n); NEVER (i > m);
}

void variable_step (int n, int step) {
  int i; if (n < 1 || step < 1) return;
  for (i = 0; i < n; i += step) stop ();
  NEVER (i - n >= step); NEVER (i < 0);
}

void same_variable_step (int n, int step, int from) {
  int i, j = from;
  for (i = 0; i < n; i += step, j += step) if (stop ()) break;
  NEVER (j - i != from);
}

void stays_a_multiple (unsigned n) {
  unsigned i;
  for (i = 0; i < n; i += 4) if (stop ()) break;
  NEVER (i % 4 != 0);
}

void no_overshoot (int n) {
  int i; if (n < 0 || n % 4) return;
  for (i = 0; i < n; i += 4) stop ();
  NEVER (i != n);
}

void up_and_down (size_t n) {
  size_t done = 0, left = n;
  for (; left; left--, done++) if (stop ()) break;
  NEVER (done + left != n); NEVER (done > n); NEVER (left > n);
}

void pointer_and_index (const int *a, int n) {
  const int *p = a; int i;
  for (i = 0; i < n; i++, p++) if (*p) break;
  NEVER (p != a + i); NEVER (p - a != i);
}

void two_pointers (char *d, const char *s) {
  char *p = d; const char *q = s;
  while (*q) *p++ = *q++;
  NEVER (p - d != q - s); NEVER (q < s);
}

void pointer_to_count (const int *a, int n) {
  const int *p; if (n < 0) return;
  for (p = a; p != a + n; p++) if (*p) break;
  NEVER (p - a > n); NEVER (p < a);
}

int table[100];
void in_array (int n) {
  int *p; if (n < 0 || n > 100) return;
  for (p = table; p < table + n; p++) if (*p) break;
  NEVER (p > table + 100);
}

void meeting (int n) {
  int i = 0, j = n - 1; if (n < 1) return;
  for (; i < j; i++, j--) if (stop ()) break;
  NEVER (i > j + 1); NEVER (i + j != n - 1);
}

void compacting (int *a, size_t n) {
  size_t kept = 0;
  for (size_t i = 0; i < n; i++)
    if (a[i]) { NEVER (kept > i); a[kept++] = a[i]; }
  NEVER (kept > n);
}

void largest (const int *a, size_t n) {
  size_t best = 0; if (!n) return;
  for (size_t i = 1; i < n; i++) if (stop ()) { use (a[i]); best = i; }
  NEVER (best >= n);
}

void lagging (int n) {
  int i, last = -1;
  for (i = 0; i < n; i++) { if (stop ()) break; last = i; }
  NEVER (last != i - 1);
}

void halving (size_t n) {
  size_t lo = 0, hi = n;
  while (lo < hi) {
    size_t middle = lo + (hi - lo) / 2;
    NEVER (middle >= n);
    if (stop ()) lo = middle + 1; else hi = middle;
  }
  NEVER (hi > n); NEVER (lo > n);
}

void chained (const char *s, size_t n) {
  size_t i = 0;
  while (i < n && s[i] == ' ') i++;
  size_t word = i;
  while (i < n && s[i] != ' ') i++;
  size_t gap = i;
  while (i < n && s[i] == ' ') i++;
  NEVER (i > n); NEVER (word > gap); NEVER (word > i); NEVER (gap - word > n);
}

/* Each proof builds on the last.  */
#define FIELD while (i < n && stop ()) i++; NEVER (i > n);
#define FIELDS FIELD FIELD FIELD FIELD FIELD FIELD FIELD FIELD FIELD FIELD
void long_chain (size_t n) { size_t i = 0; FIELDS FIELDS FIELDS FIELDS }

void nested (unsigned n) {
  for (unsigned i = 0; i < n; i++) {
    unsigned j;
    for (j = 0; j < i; j++) if (stop ()) break;
    NEVER (j >= n);
  }
}

void out_of_two (int n) {
  int i, j;
  for (i = 0; i < n; i++)
    for (j = i + 1; j < n; j++) if (stop ()) goto found;
  return;
found:
  NEVER (j <= i); NEVER (i >= n - 1); NEVER (j < 1);
}

void mirrored (size_t n) {
  for (size_t i = 0; i < n; i++) { NEVER (n - 1 - i >= n); use (i); }
}

void mirrored_signed (int n) {
  for (int i = 0; i < n; i++) { int k = n - 1 - i; NEVER (k < 0 || k >= n); use (k); }
}

void neighbours (size_t n) {
  if (n < 2) return;
  for (size_t i = 1; i < n - 1; i++) { NEVER (i - 1 >= n); NEVER (i + 1 >= n); use (i); }
}

void pairs (size_t n) {
  for (size_t i = 0; i < n / 2; i++) { NEVER (2 * i + 1 >= n); use (i); }
}

void blocks (size_t n) {
  for (size_t i = 0; n - i >= 4; i += 4) { NEVER (i + 3 >= n); use (i); }
}

void rounded (size_t n) {
  size_t i;
  for (i = 0; i < (n & ~(size_t) 7); i += 8) { NEVER (i + 7 >= n); use (i); }
  NEVER (n - i > 7);
}

/* { dg-final { scan-dump-not "not_folded" "optimized" } } */
