/* A promise on a value removes the tail of a loop that is unrolled by hand,
   however that is written.  */
/* { dg-do run } */
#include "test.h"
#include <loopwise.h>

#define FOUR(step) ((step), (step), (step), (step))
#define FORM(name, type)                                                      \
  KEEP void name (int *restrict out, const int *restrict in, type n)

KEEP void
tail (void)
{
  CHECK (0);
}

FORM (shift_and_mask, unsigned)
{
  LOOPWISE_ASSUME (n % 16 == 0); /* { dg-optimized "assumed 'n % 16 == 0'" } */
  for (unsigned k = n >> 2; k > 0; k--)
    FOUR (*out++ = *in++ + 1);
  for (unsigned k = n & 3; k > 0; k--)
    tail ();
}

FORM (quotient_and_remainder, int)
{
  LOOPWISE_ASSUME ((n & 3) == 0);
  for (int k = n / 4; k > 0; k--)
    FOUR (*out++ = *in++ + 1);
  for (int k = n % 4; k > 0; k--)
    tail ();
}

FORM (rounded_bound, int)
{
  LOOPWISE_ASSUME (n % 4 == 0);
  int i = 0;
  while (i < (n & ~3))
    FOUR ((out[i] = in[i] + 1, i++));
  for (; i < n; i++)
    tail ();
}

FORM (room_for_four, int)
{
  LOOPWISE_ASSUME (n % 4 == 0);
  int i = 0;
  while (i + 4 <= n)
    FOUR ((out[i] = in[i] + 1, i++));
  for (; i < n; i++)
    tail ();
}

FORM (room_for_four_unsigned, __SIZE_TYPE__)
{
  LOOPWISE_ASSUME (n % 8 == 0);
  __SIZE_TYPE__ i = 0;
  while (i + 4 <= n)
    FOUR ((out[i] = in[i] + 1, i++));
  for (; i < n; i++)
    tail ();
}

FORM (lowered_bound, int)
{
  LOOPWISE_ASSUME (n >= 0 && n % 8 == 0);
  int i = 0;
  while (i < n - 3)
    FOUR ((out[i] = in[i] + 1, i++));
  for (; i < n; i++)
    tail ();
}

FORM (what_is_left, unsigned)
{
  LOOPWISE_ASSUME (n % 4 == 0);
  for (; n >= 4; n -= 4)
    FOUR (*out++ = *in++ + 1);
  while (n--)
    tail ();
}

FORM (what_is_left_signed, int)
{
  LOOPWISE_ASSUME (n % 4 == 0);
  for (; n > 3; n -= 4)
    FOUR (*out++ = *in++ + 1);
  for (; n > 0; n--)
    tail ();
}

FORM (pointers, unsigned)
{
  LOOPWISE_ASSUME (n % 4 == 0);
  const int *end = in + n;
  while (end - in >= 4)
    FOUR (*out++ = *in++ + 1);
  for (; in < end; in++)
    tail ();
}

FORM (by_switch, unsigned)
{
  LOOPWISE_ASSUME (n % 4 == 0);
  for (unsigned k = n / 4; k > 0; k--)
    FOUR (*out++ = *in++ + 1);
  switch (n % 4)
    {
    case 3:
      tail ();
    case 2:
      tail ();
    case 1:
      tail ();
    }
}

FORM (by_threes, unsigned)
{
  LOOPWISE_ASSUME (n % 24 == 0);
  for (unsigned k = n / 3; k > 0; k--)
    *out++ = *in++ + 1, *out++ = *in++ + 1, *out++ = *in++ + 1;
  for (unsigned k = n % 3; k > 0; k--)
    tail ();
}

#define TRY(name, n)                                                          \
  (__builtin_memset (out, 0, sizeof out), name (out, in, n),                  \
   CHECK (out[n] == 0 && (!n || (out[0] == 1 && out[n - 1] == 1))))

int
main (void)
{
  static const int in[100];
  int out[100];
  for (int n = 0; n < 100; n += 48)
    {
      TRY (shift_and_mask, n);
      TRY (quotient_and_remainder, n);
      TRY (rounded_bound, n);
      TRY (room_for_four, n);
      TRY (room_for_four_unsigned, n);
      TRY (lowered_bound, n);
      TRY (what_is_left, n);
      TRY (what_is_left_signed, n);
      TRY (pointers, n);
      TRY (by_switch, n);
      TRY (by_threes, n);
    }
  quotient_and_remainder (0, 0, -8);
  rounded_bound (0, 0, -4);
  room_for_four (0, 0, -4);
  what_is_left_signed (0, 0, -4);
}

/* { dg-final { scan-dump-not "  tail \\(\\);" "optimized" } } */
