#include <stdlib.h>
#include <string.h>

#include "lib/record/record.h"

enum
{
  TALLY_FIELDS = 5 + LW_SMALL_VALUES,
  MAX_FIELDS = 7 + 2 * LW_MOST_GUARD_TESTS,
  MAX_MODES = 8,
  RARE_MODE = 10,
  FIRST_CAPACITY = 64
};

const char *
lw_record_error_text (lw_record_error error)
{
  static const char *const texts[]
      = { [LW_RECORD_OK] = "no error",
          [LW_RECORD_NO_HEADING] = "this is no record of loopwise's",
          [LW_RECORD_NEWER]
          = "the record is of a newer version than this loopwise reads",
          [LW_RECORD_LONG_LINE] = "the line is too long",
          [LW_RECORD_UNKNOWN_KIND] = "the line is of no known kind",
          [LW_RECORD_FIELDS] = "the line has the wrong number of fields",
          [LW_RECORD_NUMBER] = "a field is no number, or is too large",
          [LW_RECORD_ESCAPE] = "a field has a null byte, or a stray backslash",
          [LW_RECORD_IMPLAUSIBLE]
          = "the counts of the line contradict each other",
          [LW_RECORD_CUT_SHORT] = "the line is cut short",
          [LW_RECORD_NO_MEMORY] = "there is no memory left" };
  return texts[error];
}

/* A line, cut at its tabs.  */
typedef struct fields
{
  int count;
  const char *start[MAX_FIELDS + 1]; /* One more marks the end of the last.  */
  lw_record_error error;             /* The first.  */
} fields;

static void
fail (fields *f, lw_record_error error)
{
  f->error = f->error ? f->error : error;
}

static size_t
length_of (const fields *f, int i)
{
  return (size_t) (f->start[i + 1] - f->start[i]) - 1;
}

static bool
field_is (const fields *f, int i, const char *text)
{
  return length_of (f, i) == strlen (text)
         && memcmp (f->start[i], text, strlen (text)) == 0;
}

static fields
cut (const char *line, size_t length)
{
  fields f = { 1, { line }, LW_RECORD_OK };
  for (size_t i = 0; i < length; i++)
    if (line[i] == '\t' && f.count == MAX_FIELDS)
      fail (&f, LW_RECORD_FIELDS);
    else if (line[i] == '\t')
      f.start[f.count++] = line + i + 1;
  f.start[f.count] = line + length + 1;
  return f;
}

static uint64_t
number_at (fields *f, int i, uint64_t most)
{
  uint64_t value = 0;
  if (i >= f->count)
    fail (f, LW_RECORD_FIELDS);
  else if (length_of (f, i) == 0)
    fail (f, LW_RECORD_NUMBER);
  for (size_t at = 0; !f->error && at < length_of (f, i); at++)
    {
      unsigned digit = (unsigned char) f->start[i][at] - (unsigned) '0';
      if (digit > 9 || __builtin_mul_overflow (value, 10, &value)
          || __builtin_add_overflow (value, digit, &value) || value > most)
        fail (f, LW_RECORD_NUMBER);
    }
  return f->error ? 0 : value;
}

/* Writes field I to *TO without its escapes, and moves *TO past its null.  */
static const char *
text_at (fields *f, int i, char **to)
{
  static const char escapes[] = "tnr\\", meanings[] = "\t\n\r\\";
  const char *text = *to, *end = f->start[i] + length_of (f, i);
  for (const char *from = f->start[i]; from < end; from++)
    {
      char c = *from;
      if (c == '\\')
        {
          const char *escape = ++from < end ? strchr (escapes, *from) : 0;
          c = (char) (escape ? meanings[escape - escapes] : 0);
        }
      if (!c)
        fail (f, LW_RECORD_ESCAPE);
      *(*to)++ = c;
    }
  *(*to)++ = 0;
  return text;
}

static void
read_tally (fields *f, int first, lw_tally *tally)
{
  uint64_t *const part[] = { &tally->samples, &tally->sum, &tally->least,
                             &tally->greatest, &tally->divisor };
  for (int i = 0; i < TALLY_FIELDS; i++)
    *(i < 5 ? part[i] : &tally->small[i - 5])
        = number_at (f, first + i, UINT64_MAX);
  if (!lw_is_plausible (tally))
    fail (f, LW_RECORD_IMPLAUSIBLE);
}

/* Reads the kind of O and its numbers, but for the counts of failed tests.
   Returns how many fields tell it from others.  */
static int
read_numbers (fields *f, lw_observation *o)
{
  int keys = 6, counts = TALLY_FIELDS;
  if (field_is (f, 0, "loop"))
    o->kind = LW_OBSERVED_LOOP, keys = 8;
  else if (field_is (f, 0, "stride"))
    o->kind = LW_OBSERVED_STRIDE;
  else if (field_is (f, 0, "guard"))
    o->kind = LW_OBSERVED_GUARD;
  else
    fail (f, LW_RECORD_UNKNOWN_KIND);

  bool guard = o->kind == LW_OBSERVED_GUARD;
  if (guard)
    {
      o->tests = (int) number_at (f, 5, LW_MOST_GUARD_TESTS);
      keys += o->tests;
      counts = 1 + o->tests;
    }
  if (f->count != keys + counts)
    fail (f, LW_RECORD_FIELDS);
  o->line = (uint32_t) number_at (f, 2, UINT32_MAX);
  o->column = (uint32_t) number_at (f, 3, UINT32_MAX);
  o->number = (uint32_t) (guard ? number_at (f, 4, MAX_MODES - 1)
                                : number_at (f, 5, UINT32_MAX));
  if (o->kind == LW_OBSERVED_LOOP)
    {
      o->loops = (uint32_t) number_at (f, 6, UINT32_MAX);
      o->size = (uint32_t) number_at (f, 7, UINT32_MAX);
    }
  if (guard)
    o->passed = number_at (f, keys, UINT64_MAX);
  else
    read_tally (f, keys, &o->tally);
  return keys;
}

/* Gives O its texts, from the first KEYS fields, in one block of memory.  */
static void
read_texts (fields *f, int keys, lw_observation *o)
{
  size_t length = (size_t) (f->start[keys] - f->start[0]) - 1;
  size_t tests = (size_t) o->tests;
  o->failed = malloc (tests * (sizeof *o->failed + sizeof *o->test)
                      + 2 * (length + 1));
  if (!o->failed)
    {
      fail (f, LW_RECORD_NO_MEMORY);
      return;
    }
  o->test = (const char **) (o->failed + tests);
  o->text = (char *) (o->test + tests);
  memcpy (o->text, f->start[0], length);
  o->text[length] = 0;

  char *to = o->text + length + 1;
  o->file = text_at (f, 1, &to);
  o->name = o->kind == LW_OBSERVED_GUARD ? "" : text_at (f, 4, &to);
  for (int i = 0; i < o->tests; i++)
    {
      o->test[i] = text_at (f, 6 + i, &to);
      o->failed[i] = number_at (f, keys + 1 + i, UINT64_MAX);
    }
}

/* Where TEXT is in the hash table, or would be.  */
static size_t *
place_of (const lw_record *record, const char *text)
{
  size_t hash = 0, mask = 2 * record->capacity - 1;
  for (const char *c = text; *c; c++)
    hash = hash * 31 + (unsigned char) *c;
  while (record->index[hash & mask]
         && strcmp (record->observation[record->index[hash & mask] - 1].text,
                    text)
                != 0)
    hash++;
  return &record->index[hash & mask];
}

static bool
make_room (lw_record *record)
{
  if (record->count < record->capacity)
    return true;
  size_t capacity = record->capacity ? 2 * record->capacity : FIRST_CAPACITY;
  lw_observation *all = realloc (record->observation, capacity * sizeof *all);
  record->observation = all ? all : record->observation;
  size_t *index = all ? calloc (2 * capacity, sizeof *index) : 0;
  if (!index)
    return false;
  free (record->index);
  record->index = index;
  record->capacity = capacity;
  for (size_t i = 0; i < record->count; i++)
    *place_of (record, all[i].text) = i + 1;
  return true;
}

/* Takes over the memory of O.  */
static void
add (lw_record *record, lw_observation *o)
{
  size_t *place = place_of (record, o->text);
  if (!*place)
    {
      record->observation[record->count] = *o;
      *place = ++record->count;
      return;
    }
  lw_observation *known = &record->observation[*place - 1];
  lw_add_tally (&known->tally, &o->tally);
  known->passed = lw_saturating_sum (known->passed, o->passed);
  for (int i = 0; i < o->tests; i++)
    known->failed[i] = lw_saturating_sum (known->failed[i], o->failed[i]);
  free (o->failed);
}

static lw_record_error
read_heading (lw_record *record, fields *f)
{
  uint64_t version = number_at (f, 1, UINT64_MAX);
  if (version > LW_RECORD_VERSION)
    return LW_RECORD_NEWER;
  if (f->count != 2 || !version)
    fail (f, f->count != 2 ? LW_RECORD_FIELDS : LW_RECORD_NUMBER);
  record->version = f->error ? record->version : version;
  return f->error;
}

lw_record_error
lw_read_line (lw_record *record, const char *line, size_t length)
{
  if (length > LW_LONGEST_LINE)
    return record->version ? LW_RECORD_LONG_LINE : LW_RECORD_NO_HEADING;
  if (!length || line[--length] != '\n')
    return record->version ? LW_RECORD_CUT_SHORT : LW_RECORD_NO_HEADING;
  length -= length && line[length - 1] == '\r';
  if (!length || line[0] == '#')
    return LW_RECORD_OK;
  fields f = cut (line, length);
  if (field_is (&f, 0, LW_RECORD_MAGIC))
    return read_heading (record, &f);
  if (!record->version)
    return LW_RECORD_NO_HEADING;

  lw_observation o = { 0 };
  int keys = read_numbers (&f, &o);
  if (!f.error)
    read_texts (&f, keys, &o);
  if (!f.error && !make_room (record))
    fail (&f, LW_RECORD_NO_MEMORY);
  if (f.error)
    free (o.failed);
  else
    add (record, &o);
  return f.error;
}

void
lw_free_record (lw_record *record)
{
  for (size_t i = 0; i < record->count; i++)
    free (record->observation[i].failed);
  free (record->observation);
  free (record->index);
  *record = (lw_record){ 0 };
}

bool
lw_belongs_to (const lw_observation *other, const lw_observation *loop)
{
  return other->line == loop->line && strcmp (other->file, loop->file) == 0;
}

/* The guard of a mode is tried only if those ahead of it have failed.  */
lw_guard_rate
lw_guard_rate_of (const lw_record *record, const lw_observation *loop)
{
  uint64_t tries[MAX_MODES] = { 0 }, passed[MAX_MODES] = { 0 };
  lw_guard_rate rate = { 0 };
  for (size_t i = 0; i < record->count; i++)
    {
      const lw_observation *guard = &record->observation[i];
      if (guard->kind != LW_OBSERVED_GUARD || !lw_belongs_to (guard, loop))
        continue;
      uint64_t *all = &tries[guard->number];
      *all = lw_saturating_sum (*all, guard->passed);
      passed[guard->number]
          = lw_saturating_sum (passed[guard->number], guard->passed);
      rate.passed = lw_saturating_sum (rate.passed, guard->passed);
      for (int t = 0; t < guard->tests; t++)
        {
          *all = lw_saturating_sum (*all, guard->failed[t]);
          if (strcmp (guard->test[t], LW_LENGTH_TEST) == 0)
            rate.too_short
                = lw_saturating_sum (rate.too_short, guard->failed[t]);
        }
      rate.tries = *all > rate.tries ? *all : rate.tries;
    }
  rate.tries = rate.passed > rate.tries ? rate.passed : rate.tries;
  if (rate.too_short > rate.tries - rate.passed)
    rate.too_short = rate.tries - rate.passed;
  for (int mode = 0; mode < MAX_MODES; mode++)
    if (passed[mode] < rate.passed / RARE_MODE)
      rate.rare_modes |= 1u << mode;
  return rate;
}
