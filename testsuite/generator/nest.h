/* The generator's picture of one loop nest.  shape.c chooses it; access.c,
   check.c, fact.c, statement.c, loop.c and function.c spell it; input.c
   chooses the arguments.

   A nest need not be defined on every input.  Its checked version finds out,
   as it runs, whether an input is one on which it is.  */

#ifndef GENERATOR_NEST_H
#define GENERATOR_NEST_H

#include "runner/places.h"
#include "text.h"

enum
{
  MAX_DEPTH = 4,
  INPUTS = 14
};

typedef struct type
{
  const char *name;
  int bits;
  bool is_signed, is_float;
} type;

/* What the nest is mostly about.  */
typedef enum theme
{
  ROWS,
  WRAPPING,
  MEMORY,
  FACTS,
  PROMISES,
  CHECKS,
  ANYTHING
} theme;

/* Where the nest finds a scalar or the base of a stream.  */
typedef enum home
{
  CONSTANT,
  PARAMETER,
  FIELD,
  GLOBAL,
  VECTOR /* A member std::vector, or its size.  */
} home;

typedef struct scalar
{
  const char *name;
  const type *type;
  home home;
  bool is_used, is_volatile, is_atomic;
  int64_t value; /* For a constant, always; else in the current input.  */
} scalar;

typedef enum form
{
  UP_BELOW,
  UP_THROUGH,
  UP_UNTIL,
  UP_IN_BLOCKS,
  UP_DO,
  UP_GOTO,
  UP_POINTER,
  UP_ITERATOR,
  UP_RANGE,
  DOWN_ABOVE,
  DOWN_THROUGH,
  DOWN_UNTIL,
  DOWN_IN_TEST
} form;

typedef struct level
{
  const char *counter;
  const type *type;
  form form;
  scalar *low, *high, *step;
  scalar *pitch; /* Of this level's rows, or null if they are packed.  */
  bool is_triangular, is_ivdep, is_simd;
  int min, max, multiple, unroll; /* 0 where not given.  */
} level;

/* How a stream gets from one element to the next.  */
typedef enum walk
{
  INDEXED,       /* p[i * n + j]  */
  ROW_POINTER,   /* row = p + i * n; row[j]  */
  BUMPED,        /* p[j]; p += n  */
  CURSOR,        /* *p++  */
  RUNNING_INDEX, /* p[at++]  */
  ARRAY,         /* p[i][j]  */
  INDIRECT,      /* p[q[j] & 15]  */
  APPENDED,      /* p[s->used++]  */
  FIELD_CURSOR,  /* *s->p++  */
  LOOP_POINTER   /* The innermost loop's own pointer, iterator or element.  */
} walk;

typedef struct stream
{
  int number;
  const type *type;
  const type *index_type; /* Of a running index; else a cast, or null.  */
  home home;
  walk walk;
  unsigned levels; /* Those that the index uses, as bits.  */
  int scale, gap;  /* GAP elements lie between rows.  */
  bool has_offset, has_stride, is_transposed, is_mirrored, is_widened;
  bool is_restrict, is_volatile;
  bool has_option; /* A cursor goes further if the key is large.  */
} stream;

typedef struct nest
{
  unsigned long seed;
  bool is_cxx, may_use_floats;
  theme theme;
  int oddness; /* Scales the chance of whatever tends to be refused.  */
  int depth, stream_count, written_streams, scalar_count;
  level levels[MAX_DEPTH];
  stream streams[MAX_STREAMS];
  scalar scalars[4 * MAX_DEPTH + 6];
  scalar *offset, *stride, *key, *total, *used, *limit;
  const type *sum_type, *companion_type;
  int companion_step; /* Of m, which advances with the innermost counter.  */
  bool counts_from_low, has_helper, has_restrict;

  /* What spelling the body has turned out to need.  */
  const char *helpers;
  bool uses_sum, uses_exit;
} nest;

/* shape.c  */
void choose_shape (nest *);
bool odd (const nest *, int percent);
const type *any_counter_type (void);

/* access.c.  DEPTH is the number of loops around the place.  */
const char *value_of (const nest *, scalar *);
const char *place_of (const nest *, scalar *, bool is_written);
const char *base_of (const stream *);
const char *index_of (nest *, const stream *, int depth);
const char *row_of (nest *, const stream *);
const char *element_of (nest *, const stream *, int depth, bool is_written);
const char *start_row (nest *, const stream *);
const char *finish_row (nest *, const stream *);
const char *start_element (nest *, const stream *);
const char *finish_element (nest *, const stream *);
const char *array_bounds (nest *, const stream *);

/* check.c  */
const char *spell_check (nest *, int depth);

/* fact.c  */
const char *spell_facts (nest *, int level);
const char *spell_precondition (nest *, int level);

/* statement.c  */
const char *spell_body (nest *);
const char *spell_between (nest *, int depth);
const char *spell_exit (nest *, int level);
const char *spell_call (nest *, int depth);
const char *spell_helper_call (nest *, bool for_row);

/* loop.c  */
const char *spell_loop (nest *, int level);

/* function.c  */
const char *spell_function (nest *);
const char *spell_caller (nest *);
const char *spell_entry (nest *);

/* input.c: sets the value of every scalar.  */
void choose_input (nest *, bool is_tame);

#endif
