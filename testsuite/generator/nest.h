/* The generator's picture of one loop nest.  shape.c chooses it, input.c
   chooses the arguments, and the other files spell its parts, from access.c
   outwards to function.c.

   A nest need not be defined on every input.  Its checked version finds out,
   as it runs, whether an input is one on which it is.  */

#ifndef GENERATOR_NEST_H
#define GENERATOR_NEST_H

#include "runner/places.h"
#include "text.h"

enum
{
  MAX_DEPTH = 4,
  MAX_PARTS = 4,
  INPUTS = 16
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
  SIBLINGS,
  DORMANT,
  LOOKUPS, /* A table indexed by data, beside a sum in memory.  */
  STEPS,   /* Counters that advance by a variable.  */
  ANYTHING
} theme;

/* A body of a well-known kind, in place of statements at random.  */
typedef enum kernel
{
  NO_KERNEL,
  LANES,   /* Like statements on adjacent elements.  */
  SUMS,    /* Ordered sums side by side.  */
  FILTER,  /* An inner loop with an ordered sum for each output.  */
  PRODUCT, /* The same, of two matrices.  */
  STATE,   /* A short inner loop with a constant count.  */
  BOUNDED, /* One whose count only the size of an array bounds.  */
  CHANNELS /* One over interleaved channels.  */
} kernel;

/* A body that is fast only in some trips, or behind more than one load.  */
typedef enum idiom
{
  NO_IDIOM,
  BORDERS, /* A stencil whose first and last trips differ.  */
  RINGS,
  MODES,   /* A switch or branches on what should be invariant.  */
  PERIODS, /* A key that repeats after a few trips.  */
  TABLES,  /* Rows that a table points to.  */
  HARDENED /* Checks between the stores of a trip.  */
} idiom;

/* The parts that its streams play.  */
enum
{
  TARGET,
  SOURCE,
  EXTRA
};

/* Where the nest finds a scalar or the base of a stream.  */
typedef enum home
{
  CONSTANT,
  PARAMETER,
  FIELD,
  GLOBAL,
  VECTOR /* A member std::vector, or its size.  */
} home;

typedef enum float_use
{
  ANY_FLOATS,
  /* A result is one operation away from memory, and so does not depend on
     where GCC spills a register of excess precision.  */
  FLOATS_ROUNDED_ONCE,
  NO_FLOATS
} float_use;

typedef enum input_kind
{
  TAME,
  LONG_ROWS, /* Tame, with enough trips to outweigh a guard.  */
  ON_EDGES
} input_kind;

typedef struct scalar
{
  const char *name;
  const type *type;
  home home;
  bool is_used, is_volatile, is_atomic;
  int bit_field; /* Its width, or 0.  */
  /* Reading it divides by zero, or follows a null pointer, on some inputs that
     leave an outer loop empty.  */
  bool is_fragile;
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
  bool is_sliding;       /* Both bounds move with the loop around it.  */
  bool declares_counter; /* Or else the function does.  */
  int min, max, multiple, unroll; /* 0 where not given.  */
  int block; /* Divides most counts, for promises on values; or 0.  */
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
  INDIRECT,      /* p[q[j]], p[q[j] & 15]  */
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
  bool is_record;  /* Then TYPE is that of the record's parts.  */
  bool has_rows;   /* The context has a table of them.  */
  bool has_option; /* A cursor goes further if the key is large.  */
} stream;

/* What goes around an element to name a scalar in it.  */
typedef struct record_part
{
  const char *prefix, *suffix;
} record_part;

/* A struct, union, complex or vector type.  */
typedef struct record
{
  const char *name, *definition;
  const type *type;
  int lanes; /* The scalars of TYPE that it ends with.  */
  int part_count;
  record_part parts[MAX_PARTS];
  const char *whole; /* The member to copy in one piece; empty for all.  */
  bool has_arithmetic;
  bool may_be_packed_twice; /* A packed member of a packed struct.  */
} record;

typedef struct nest
{
  unsigned long seed;
  bool is_cxx;
  float_use floats;
  bool has_gcc_faults; /* May use what stock GCC sometimes miscompiles.  */
  bool tests_promises; /* A false promise on a value ends the nest.  */
  theme theme;
  kernel kernel;
  idiom idiom;
  int lanes;   /* Of a kernel: its statements, or the length of its arrays.  */
  int oddness; /* Scales the chance of whatever tends to be refused.  */
  int depth, stream_count, written_streams, scalar_count;
  int rank; /* The depth of the deepest sibling.  */
  level levels[MAX_DEPTH];
  stream streams[MAX_STREAMS];
  record record;
  scalar scalars[MAX_VALUES];
  scalar *offset, *stride, *key, *total, *used, *limit;
  scalar *width;                     /* Bounds some siblings, and kernels.  */
  scalar *unit;                      /* 0 where fragile scalars break.  */
  scalar *armed, *trigger, *assumed; /* See dormant.c.  */

  /* Of an idiom.  SIZE is the length of a ring or an array, and MASK one less;
     ROOM is that of another array.  */
  scalar *size, *mask, *room, *position, *follower, *radius, *mode, *row_gap;
  bool is_masked; /* A ring wraps by a mask, not by a remainder.  */

  const type *sum_type, *companion_type;
  int companion_step; /* Of m, which advances with the innermost counter.  */
  bool counts_from_low, has_helper, has_restrict;

  /* Where spelling has got to.  */
  int spare_loops;   /* The siblings that may still be added.  */
  int first_written; /* The stream that the current body stores to first.  */
  int part;          /* One more than the part of records in use; 0 for any. */
  int names;
  const char *displacement; /* What a kernel adds to an index, or null.  */

  /* What spelling the body has turned out to need.  */
  const char *helpers, *locals, *epilogue;
  bool uses_sum, uses_exit, has_large_local, is_never_armed;
  bool has_state;  /* The context has an array of LANES sums.  */
  bool has_cursor; /* It has a pointer into the stream EXTRA, and its ends. */
} nest;

/* shape.c  */
void choose_shape (nest *);
bool odd (const nest *, int percent);
const type *any_counter_type (void);
const type *unsigned_type (int bits);
const type *float_type (void);

/* record.c  */
void choose_record (nest *, const type *lane);
const char *element_type_of (const nest *, const stream *);
const char *checked_record (const nest *, const stream *, const char *place,
                            bool is_written);
const char *part_of (const nest *, const char *element);

/* access.c.  DEPTH is the number of loops around the place.  */
const char *checked (const char *place, int owner, bool is_written);
const char *value_of (const nest *, scalar *);
const char *place_of (const nest *, scalar *, bool is_written);
const char *base_of (const stream *);
const char *subscript (const stream *, const char *base, const char *index);
const char *index_of (nest *, const stream *, int depth);
const char *row_of (nest *, const stream *);
const char *element_of (nest *, const stream *, int depth, bool is_written);
const char *element_at (nest *, const stream *, const char *index,
                        bool is_written);
const char *record_of (nest *, const stream *, int depth, bool is_written);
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

/* promise.c.  PERCENT is the chance of a promise about the bounds of LEVEL. */
void choose_block (const nest *, level *);
const char *spell_promises (nest *, int level, int percent);

/* dormant.c  */
const char *spell_dormant (nest *);

/* kernel.c  */
void fit_streams_to_kernel (nest *);
const char *spell_kernel (nest *);
void choose_kernel_input (nest *, input_kind);

/* idiom.c  */
void fit_shape_to_idiom (nest *);
const char *spell_idiom (nest *);
void choose_idiom_input (nest *, input_kind);
const char *inner_counter (const nest *);

/* idiom.c: data is computed in a type that does not overflow.  */
const char *as_datum (const nest *, const char *value);
const char *mixed (const nest *, const char *a, const char *b);
const char *next_input (nest *);
const char *put_output (nest *, const char *value);

/* idiom.c: leaves the loop if TEST holds.  */
const char *spell_way_out (const char *test);

/* idiom.c: the scalar itself, or a variable that starts with its value.  */
const char *carried_position (nest *, scalar *);

/* border.c  */
const char *spell_borders (nest *);

/* ring.c  */
const char *spell_ring (nest *);

/* container.c  */
const char *spell_containers (nest *);
void need_cursor (nest *);
const char *container_members (const nest *);
const char *prepare_containers (const nest *);

/* local.c  */
const char *fresh_name (nest *, const char *stem);
const char *spell_local (nest *);
const char *spell_local_table (nest *);
const char *spell_return (nest *);

/* statement.c  */
const char *spell_expression (nest *, int depth, const type *);
const char *spell_store (nest *, const stream *, int depth);
const char *spell_body (nest *);
const char *spell_between (nest *, int depth);
const char *spell_between_siblings (nest *, int depth);
const char *spell_exit (nest *, int level);
const char *spell_call (nest *, int depth);
const char *spell_helper_call (nest *, bool for_row);

/* loop.c  */
const char *spell_loop (nest *, int level);

/* sibling.c: the loop of LEVEL, and any beside it.  */
const char *spell_loops (nest *, int level);

/* function.c  */
const char *spell_function (nest *);
const char *spell_caller (nest *);
const char *spell_entry (nest *);

/* input.c: sets the value of every scalar.  */
void choose_input (nest *, input_kind);
void set_scalar (scalar *, int64_t value);

/* input.c: a value at most REACH below a point at which the type, or a
   narrower one, wraps.  */
int64_t near_wrap (const type *, int reach);

#endif
