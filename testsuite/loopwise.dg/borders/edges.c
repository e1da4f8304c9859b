/* Each spelling of a border, for every length up to a few vectors: the middle
   is empty, the borders meet, or they cross.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

static struct { int out[80], in[160]; } m;
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

TWIN (void, clamped, (int *out, const int *in, int n, int r), { /* { dg-optimized "split at the borders of" } */
  for (int i = 0; i < n; i++)
    out[i] = in[MAX (i - r, -3)] ^ in[MIN (i + r, n - 1)];
})

TWIN (void, padded, (int *out, const int *in, int n, int r), { /* { dg-optimized "split at the borders of" } */
  for (int i = 0; i < n; i++)
    if (i + r >= 0 && i + r < n)
      out[i] = in[i + r];
})

TWIN (void, one_test, (int *out, const int *in, int n, int r), { /* { dg-optimized "split at the borders of" } */
  for (int i = 0; i < n; i++)
    out[i] = (unsigned) (i - r) < (unsigned) n ? in[i - r] : 7;
})

TWIN (void, mirrored, (int *out, const int *in, int n, int r), { /* { dg-optimized "split at the borders of" } */
  for (int i = 0; i < n; i++)
    out[i] = in[__builtin_abs (i - r)];
})

TWIN (void, skipped, (int *out, const int *in, int n, int r), { /* { dg-optimized "split at the borders of" } */
  for (int i = n - 1; i >= 0; i--)
    if (i != r)
      out[i] ^= in[i];
})

TWIN (void, rotated, (int *out, const int *in, int n, int r), { /* { dg-optimized "split at the borders of" } */
  for (int i = 0; i < n; i++) {
    int j = i - r;
    if (j < 0)
      j += n;
    out[i] = in[j] ^ 1;
  }
})

PLAIN int main (void) {
  SCRAMBLE (m);
  FROM_TO (n, -1, 36) FROM_TO (r, -20, 20)
    for (int *out = m.out; out; out = out == m.out ? m.in + 62 : 0) {
      SAME (clamped, out, m.in + 60, n, r);
      SAME (padded, out, m.in + 60, n, r);
      SAME (one_test, out, m.in + 60, n, r);
      SAME (mirrored, out, m.in + 60, n, r);
      SAME (skipped, out, m.in + 60, n, r);
      SAME (rotated, out, m.in + 60, n, r);
    }
  return 0;
}
