/* Each slot becomes the line that the program would have written for it, so
   that lib/record checks both forms alike.  */

#include <stdlib.h>
#include <string.h>

#include "lib/record/slot.h"
#include "tools/dump.h"
#include "tools/observed.h"
#include "tools/support.h"

enum
{
  WORD = 4,
  COUNTER = 8,
  MOST_COUNTERS = 1 + LW_MOST_GUARD_TESTS
};

typedef struct slot
{
  size_t size, counters;
  uint64_t counter[MOST_COUNTERS];
  const char *text;
} slot;

static uint64_t
number_at (const unsigned char *bytes, int size, bool big_endian)
{
  uint64_t value = 0;
  for (int i = 0; i < size; i++)
    value = value << 8 | bytes[big_endian ? i : size - 1 - i];
  return value;
}

/* Reads *S from the LEFT bytes at BYTES.  Returns null, or what is wrong.  */
static const char *
decode_slot (slot *s, const unsigned char *bytes, size_t left, bool big_endian)
{
  if (left < LW_SLOT_HEADING)
    return "the dump is cut short";
  if (number_at (bytes, WORD, big_endian) != LW_SLOT_MAGIC)
    return "no slot of the section " LW_SLOT_SECTION " starts here";
  s->counters = number_at (bytes + WORD, 2, big_endian);
  s->size = number_at (bytes + WORD + 2, 2, big_endian);
  size_t text = LW_SLOT_HEADING + COUNTER * s->counters;
  if (s->counters > MOST_COUNTERS || s->size <= text || s->size % COUNTER)
    return "the sizes of the slot contradict each other";
  if (s->size > left)
    return "the dump is cut short";
  s->text = (const char *) bytes + text;
  if (!memchr (s->text, 0, s->size - text) || strchr (s->text, '\n'))
    return "the text of the slot is damaged";
  for (size_t i = 0; i < s->counters; i++)
    s->counter[i] = number_at (bytes + LW_SLOT_HEADING + COUNTER * i, COUNTER,
                               big_endian);
  return NULL;
}

/* The tally in COUNTER, with the small values added in.  */
static lw_tally
tally_of (const uint64_t *counter)
{
  lw_tally all = { 0 };
  lw_tally large = { .samples = counter[LW_SLOT_SAMPLES],
                     .sum = counter[LW_SLOT_SUM],
                     .least = ~counter[LW_SLOT_NOT_LEAST],
                     .greatest = counter[LW_SLOT_GREATEST],
                     .divisor = counter[LW_SLOT_DIVISOR] };
  lw_add_tally (&all, &large);
  for (int value = 0; value < LW_SMALL_VALUES; value++)
    lw_add_value (&all, (uint64_t) value, counter[LW_SLOT_SMALL + value]);
  return all;
}

/* Adds S to RECORD, if the program has reached it.  Returns null, or what is
   wrong.  */
static const char *
add_slot (lw_record *record, const slot *s)
{
  bool guard = starts_with (s->text, "guard\t"), reached = false;
  if (!guard && !starts_with (s->text, "loop\t")
      && !starts_with (s->text, "stride\t"))
    return "the slot is of no known kind";
  if (!guard && s->counters != LW_TALLY_COUNTERS)
    return "the slot has the wrong number of counters";

  char *line = NULL;
  size_t length;
  FILE *out = allocated (open_memstream (&line, &length));
  fputs (s->text, out);
  if (guard)
    {
      write_counts (out, s->counter, s->counters);
      for (size_t i = 0; i < s->counters; i++)
        reached |= s->counter[i] != 0;
    }
  else
    {
      lw_tally tally = tally_of (s->counter);
      write_tally (out, &tally);
      reached = tally.samples != 0;
    }
  fputc ('\n', out);
  allocated (fclose (out) == 0 ? line : NULL);

  lw_record_error error
      = reached ? lw_read_line (record, line, length) : LW_RECORD_OK;
  free (line);
  return error ? lw_record_error_text (error) : NULL;
}

bool
may_start_dump (int byte)
{
  return byte == 0 || byte == (LW_SLOT_MAGIC & 0xff)
         || byte == LW_SLOT_MAGIC >> 24;
}

const char *
read_dump (lw_record *record, const unsigned char *dump, size_t size,
           size_t *offset)
{
  bool first = true, big_endian = false;
  record->version = LW_RECORD_VERSION;
  for (*offset = 0; *offset < size;)
    {
      const unsigned char *bytes = dump + *offset;
      size_t left = size - *offset;
      if (left >= WORD && number_at (bytes, WORD, false) == 0)
        {
          *offset += WORD;
          continue;
        }
      if (first)
        big_endian = *bytes == LW_SLOT_MAGIC >> 24;
      first = false;

      slot s = { 0 };
      const char *fault = decode_slot (&s, bytes, left, big_endian);
      if (fault || (fault = add_slot (record, &s)))
        return fault;
      *offset += s.size;
    }
  return first ? "the dump has no slot of the section " LW_SLOT_SECTION : NULL;
}
