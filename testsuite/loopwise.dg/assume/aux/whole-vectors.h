/* Every form of a simple loop, with min(16) multiple(16).  */
#include "test.h"

#define BLOCKS _Pragma ("loopwise trip_count min(16) multiple(16)")
#define FORM(name, ...)                                                       \
  KEEP void name (int *restrict out, const int *restrict in, __VA_ARGS__)

struct span
{
  long length;
};

FORM (parameter, int n)
{
  BLOCKS for (int i = 0; i < n; i++) out[i] = in[i] + 1;
}

FORM (sized, __SIZE_TYPE__ n)
{
  BLOCKS for (__SIZE_TYPE__ i = 0; i != n; i++) out[i] = in[i] + 1;
}

FORM (loaded, const struct span *s)
{
  BLOCKS for (long i = 0; i < s->length; i++) out[i] = in[i] + 1;
}

FORM (loaded_past_restrict, const int *n)
{
  BLOCKS for (int i = 0; i < *n * 2; i++) out[i] = in[i] + 1;
}

FORM (signed_range, int lo, int hi)
{
  BLOCKS for (int i = lo; i < hi; i++) out[i] = in[i] + 1;
}

FORM (unsigned_range, unsigned lo, unsigned hi)
{
  BLOCKS for (unsigned i = lo; i < hi; i++) out[i] = in[i] + 1;
}

FORM (signed_inclusive, int lo, int last)
{
  BLOCKS for (int i = lo; i <= last; i++) out[i] = in[i] + 1;
}

FORM (unsigned_inclusive, unsigned lo, unsigned last)
{
  BLOCKS for (unsigned i = lo; i <= last; i++) out[i] = in[i] + 1;
}

FORM (pointers_unequal, const int *end)
{
  BLOCKS while (in != end) *out++ = *in++ + 1;
}

FORM (pointers_below, const int *end)
{
  BLOCKS while (in < end) *out++ = *in++ + 1;
}

FORM (post_decrement, unsigned n)
{
  BLOCKS while (n--) *out++ = *in++ + 1;
}

FORM (down_to_zero, int n)
{
  BLOCKS for (; n > 0; n--) *out++ = *in++ + 1;
}

FORM (backwards, unsigned n)
{
  BLOCKS for (unsigned i = n; i > 0; i--)
    out[i - 1] = (in[i - 1] << 3 ^ in[i - 1] >> 2) + 1;
}

FORM (do_up, int n)
{
  int i = 0;
  BLOCKS do out[i] = in[i] + 1;
  while (++i < n);
}

FORM (do_down, unsigned n)
{
  BLOCKS do *out++ = *in++ + 1;
  while (--n);
}

FORM (narrow_counter, int n)
{
  BLOCKS for (unsigned short i = 0; i < n; i++) out[i] = in[i] + 1;
}

FORM (expected, int n)
{
  BLOCKS for (int i = 0; __builtin_expect (i < n, 1); i++) out[i] = in[i] + 1;
}

FORM (through_bool, int n)
{
  _Bool done;
  BLOCKS for (int i = 0; done = i >= n, !done; i++) out[i] = in[i] + 1;
}

FORM (by_threes, int n)
{
  BLOCKS for (int i = 0; i < n; i += 3) *out++ = *in++ + 1;
}

#define TRY(lo, n, name, ...)                                                 \
  (__builtin_memset (out, 0, sizeof out), name (out, in, __VA_ARGS__),        \
   wrong |= differs (out, lo, n))

/* It has no branch, to add none to the dumps.  */
KEEP int
differs (const int *out, int lo, int n)
{
  static const int zeros[100], ones[100] = { [0 ... 99] = 1 };
  return __builtin_memcmp (out, zeros, lo * sizeof *out)
         | __builtin_memcmp (out + lo, ones, n * sizeof *out)
         | __builtin_memcmp (out + lo + n, zeros, (100 - lo - n) * sizeof *out);
}

KEEP int
try_all (int n)
{
  static const int in[100];
  int out[100], half = n >> 1, wrong = 0;
  struct span s = { n };
  TRY (0, n, parameter, n);
  TRY (0, n, sized, n);
  TRY (0, n, loaded, &s);
  TRY (0, n, loaded_past_restrict, &half);
  TRY (3, n, signed_range, 3, 3 + n);
  TRY (5, n, unsigned_range, 5, 5 + n);
  TRY (3, n, signed_inclusive, 3, 2 + n);
  TRY (5, n, unsigned_inclusive, 5, 4 + n);
  TRY (0, n, pointers_unequal, in + n);
  TRY (0, n, pointers_below, in + n);
  TRY (0, n, post_decrement, n);
  TRY (0, n, down_to_zero, n);
  TRY (0, n, backwards, n);
  TRY (0, n, do_up, n);
  TRY (0, n, do_down, n);
  TRY (0, n, narrow_counter, n);
  TRY (0, n, expected, n);
  TRY (0, n, through_bool, n);
  TRY (0, n, by_threes, 3 * n - 2);
  TRY (0, n, by_threes, 3 * n);
  return wrong;
}

int
main (void)
{
  return (try_all (16) | try_all (48) | try_all (80)) != 0;
}
