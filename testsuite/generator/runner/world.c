#include "world.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

unsigned shared[SHARED_WORDS] __attribute__ ((aligned (PAGE)));
jmp_buf way_out;
unsigned long broken_promises;
float gain;
const int three = 3;
struct head small;
void *return_address;
int was_tail_call;
static uint64_t trace;

KEEP void
note (uint64_t value)
{
  trace = trace * 1000003 + value + 1;
}

KEEP void
note_bytes (const void *bytes, size_t size)
{
  for (size_t i = 0; i < size; i++)
    note (((const unsigned char *) bytes)[i]);
}

KEEP int
opaque (int value)
{
  return value;
}

KEEP unsigned
peek (const volatile void *byte)
{
  return *(const volatile unsigned char *) byte;
}

KEEP void *
or_null (const void *pointer, int is_fit)
{
  return is_fit ? (void *) pointer : NULL;
}

KEEP void
set_if (int *place, int is_fit)
{
  if (is_fit)
    *place = 3;
}

KEEP void
set_gain (int is_fit)
{
  gain = is_fit ? 2.5f : __builtin_nanf ("");
}

KEEP uint64_t
last_call (uint64_t value)
{
  was_tail_call = __builtin_return_address (0) == return_address;
  return value;
}

KEEP void
flip_bit (void *byte)
{
  *(unsigned char *) byte ^= 1;
}

KEEP void
promise_is_broken (int number)
{
  broken_promises++;
  note (number);
  longjmp (way_out, 1);
}

/* Takes the report of checking mode, which quotes a condition.  */
KEEP int
dprintf (int file, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  const char *text = va_arg (arguments, const char *);
  if (file == 2 && strstr (format, "is false"))
    text = va_arg (arguments, const char *);
  va_end (arguments);
  promise_is_broken ((int) strtol (text, NULL, 10));
}

/* Bits of an exponent that stay clear, so that no float is a NaN.  Arm's
   software doubles must not overflow either: there the sign of inf - inf turns
   on the order of the operands, which GCC is free to swap.  */
#if defined __arm__ && !(__ARM_FP & 8)
#define CLEAR_BITS 0x40800000u
#else
#define CLEAR_BITS 0x00800000u
#endif

/* The patterns are tame floats, any bits, and bytes small enough to make a
   bound that they overwrite useful.  */
KEEP void
fill_page (char *page, int pattern)
{
  static uint32_t words[3][PAGE / 2];
  if (!words[0][0])
    for (uint32_t i = 0, bits = 1; i < PAGE / 2; i++)
      {
        bits = (bits ^ bits >> 15) * 747796405u + 2891336453u;
        words[0][i] = 0x3f000000 | bits >> 9;
        words[1][i] = (bits ^ bits >> 16) & ~CLEAR_BITS;
        words[2][i] = bits >> 8 & (bits >> 30 ? 0x7 : 0x03010307);
      }
  size_t start = page == (char *) shared ? 0 : (uintptr_t) page / PAGE % 1021;
  __builtin_memcpy (page, &words[pattern][start], PAGE);
}

KEEP uint64_t
outcome (caller *call, int action, char *const *place, const int64_t *value)
{
  trace = 0;
  was_tail_call = 0;
  if (setjmp (way_out))
    return ~trace;
  uint64_t result = call (action, place, value);
  return result + trace * 0x9e3779b97f4a7c15u;
}
