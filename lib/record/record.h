/* The record that a program built with 'observe' leaves, as data.  Lines with
   the same text add up.  docs/observing.md fixes the format.  */

#ifndef LW_RECORD_H
#define LW_RECORD_H

#include <stddef.h>

#include "lib/record/tally.h"

#define LW_RECORD_MAGIC "loopwise-observed"

/* The test of a guard that only sends a short loop to the original.  */
#define LW_LENGTH_TEST "the loop is long enough"

enum
{
  LW_RECORD_VERSION = 1,
  LW_LONGEST_LINE = 16384,      /* In bytes, with its end.  */
  LW_LARGEST_RECORD = 64 << 20, /* In bytes, for the compiler.  */
  LW_MOST_GUARD_TESTS = 64
};

typedef enum lw_observed
{
  LW_OBSERVED_LOOP,
  LW_OBSERVED_STRIDE,
  LW_OBSERVED_GUARD
} lw_observed;

typedef struct lw_observation
{
  lw_observed kind;
  const char *file; /* The place of the loop's condition.  */
  uint32_t line, column;

  /* Of a loop: its function; its number among the LOOPS of that, from 0; and
     its statements, but for those of inner loops.  Of a stride: its spelling,
     and its number in the loop.  Of a guard: only the number of its mode.  */
  const char *name;
  uint32_t number, loops, size;

  lw_tally tally; /* Of a loop or a stride.  */

  /* Of a guard: how often it held, and how often each test was the first to
     fail.  */
  uint64_t passed;
  int tests;
  const char **test;
  uint64_t *failed;

  char *text; /* The fields that tell it from others, as they are written.  */
} lw_observation;

/* Starts as all zeros.  The observations stand in the order in which they were
   first read.  */
typedef struct lw_record
{
  size_t count;
  lw_observation *observation;

  uint64_t version; /* Of the last heading; 0 ahead of the first.  */
  size_t capacity;
  size_t
      *index; /* A hash table of twice that size, from text to number + 1. */
} lw_record;

typedef enum lw_record_error
{
  LW_RECORD_OK,
  LW_RECORD_NO_HEADING,
  LW_RECORD_NEWER,
  LW_RECORD_LONG_LINE,
  LW_RECORD_UNKNOWN_KIND,
  LW_RECORD_FIELDS,
  LW_RECORD_NUMBER,
  LW_RECORD_ESCAPE,
  LW_RECORD_IMPLAUSIBLE,
  LW_RECORD_CUT_SHORT,
  LW_RECORD_NO_MEMORY
} lw_record_error;

const char *lw_record_error_text (lw_record_error error);

/* Adds the LENGTH bytes at LINE, which are one line with its LF or CRLF.  On
   an error, RECORD is as it was.  */
lw_record_error lw_read_line (lw_record *record, const char *line,
                              size_t length);

void lw_free_record (lw_record *record);

/* How the guards of one loop have fared, over all its modes and copies.  */
typedef struct lw_guard_rate
{
  uint64_t tries, passed;
  uint64_t too_short;  /* The tries that failed at LW_LENGTH_TEST.  */
  unsigned rare_modes; /* A bit for each that passed in under a tenth.  */
} lw_guard_rate;

/* Whether OTHER, a guard or a stride, belongs to LOOP.  The two may have
   different columns, as GCC rotates a loop between them.  */
bool lw_belongs_to (const lw_observation *other, const lw_observation *loop);

lw_guard_rate lw_guard_rate_of (const lw_record *record,
                                const lw_observation *loop);

#endif
