/* What the fuzzers demand of any record that has been read.  */

#ifndef LW_FUZZ_ROUND_TRIP_H
#define LW_FUZZ_ROUND_TRIP_H

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "tools/observed.h"

/* Adds the lines in the SIZE bytes at TEXT, and returns how many are refused.
   Each gets memory of its own, so that a read beyond it is caught.  */
static inline size_t
read_lines (lw_record *record, const char *text, size_t size)
{
  size_t refused = 0;
  for (size_t at = 0, length; at < size; at += length)
    {
      const char *end = memchr (text + at, '\n', size - at);
      length = end ? (size_t) (end - text) + 1 - at : size - at;
      char *line = malloc (length);
      assert (line);
      memcpy (line, text + at, length);
      size_t known = record->count;
      if (lw_read_line (record, line, length))
        {
          assert (record->count == known);
          refused++;
        }
      free (line);
    }
  return refused;
}

static inline char *
written (const lw_record *record, size_t *size)
{
  char *text;
  FILE *out = open_memstream (&text, size);
  assert (out);
  write_observed (out, record);
  fclose (out);
  return text;
}

/* RECORD has sound rates, and is the same when it is written and read.  */
static inline void
check_record (const lw_record *record)
{
  for (size_t i = 0; i < record->count; i++)
    {
      lw_guard_rate rate = lw_guard_rate_of (record, &record->observation[i]);
      assert (rate.passed <= rate.tries);
      assert (rate.too_short <= rate.tries - rate.passed);
    }
  lw_record copy = { 0 };
  size_t size, copy_size;
  char *text = written (record, &size);
  size_t refused = read_lines (&copy, text, size);
  char *copy_text = written (&copy, &copy_size);
  assert (!refused && size == copy_size
          && memcmp (text, copy_text, size) == 0);
  free (text);
  free (copy_text);
  lw_free_record (&copy);
}

#endif
