/* After a promise on a value, each form of loop becomes one vector loop, with
   no test ahead of it and no epilogue.  */
/* { dg-do run } */
/* { dg-options "-O3" } */
#include "test.h"
#include <loopwise.h>

#define BLOCKS(count) LOOPWISE_ASSUME ((count) >= 32 && (count) % 32 == 0)
#define FORM(name, ...)                                                       \
  KEEP void name (int *restrict out, const int *restrict in, __VA_ARGS__)
#define STEP (*out++ = *in++ + 1)

struct span
{
  int length;
};

KEEP void
use (int n)
{
}

FORM (plain, int n)
{
  BLOCKS (n);
  for (int i = 0; i < n; i++)
    STEP;
}

/* The promise does not hold at every use of N.  */
FORM (used_before, int n)
{
  use (n);
  BLOCKS (n);
  for (int i = 0; i < n; i++)
    STEP;
}

FORM (loaded, const struct span *s)
{
  BLOCKS (s->length);
  for (int i = 0; i < s->length; i++)
    STEP;
}

FORM (halved, int n)
{
  BLOCKS (n);
  for (int k = n / 2; k > 0; k--)
    STEP;
}

FORM (by_twos, int n)
{
  BLOCKS (n);
  for (int i = 0; i < n; i += 2) /* { dg-optimized "assumed multiple.16., from a promise on its bound" "" { target vect } } */
    STEP;
}

FORM (inclusive, int n)
{
  BLOCKS (n);
  for (int i = 1; i <= n; i++)
    STEP;
}

FORM (range, int lo, int hi)
{
  LOOPWISE_ASSUME (lo < hi && (hi - lo) % 32 == 0);
  for (int i = lo; i < hi; i++)
    STEP;
}

FORM (to_an_end, __SIZE_TYPE__ n)
{
  LOOPWISE_ASSUME (n % 32 == 0);
  const int *end = in + n;
  do
    STEP;
  while (in != end);
}

FORM (between_pointers, const int *end)
{
  LOOPWISE_ASSUME (in != end && (end - in) % 32 == 0);
  while (in != end)
    STEP;
}

/* It has a second branch, for the rows.  */
FORM (ragged, const int *lengths, int rows)
{
  do
    {
      int n = *lengths++;
      use (n);
      BLOCKS (n);
      for (int i = 0; i < n; i++)
        STEP;
    }
  while (--rows);
}

#define TRY(n, name, ...)                                                     \
  (__builtin_memset (out, 0, sizeof out), name (out, in, __VA_ARGS__),        \
   wrong |= (out[0] != 1) | (out[n - 1] != 1) | out[n])

KEEP int
try_all (int n)
{
  static const int in[200];
  int out[200], wrong = 0;
  TRY (n, plain, n);
  TRY (n, used_before, n);
  TRY (n, loaded, &(struct span){ n });
  TRY (n / 2, halved, n);
  TRY (n / 2, by_twos, n);
  TRY (n, inclusive, n);
  TRY (n, range, -5, n - 5);
  TRY (n, to_an_end, n);
  TRY (n, between_pointers, in + n);
  TRY (n + 32, ragged, (int[]){ n, 32 }, 2);
  return wrong;
}

int
main (void)
{
  return try_all (32) | try_all (160);
}

/* { dg-final { scan-dump-times "vectorized 1 loops" 10 "vect" { target vect } } } */
/* { dg-final { scan-dump-times "if \\(" 11 "optimized" { target vect } } } */
