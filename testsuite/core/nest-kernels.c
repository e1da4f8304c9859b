#include "testsuite/core/nest-kernels.h"
#include "testsuite/core/nest-model.h"

enum
{
  ARRAYS = 3,
  MOST_LANES = 4,
  MOST_CHANNELS = 2
};

/* The nodes made so far.  Inputs are made on first use, or LW_NONE.  */
static struct
{
  lw_scalar index_type, element_type;
  int array[ARRAYS], step;
} m;

static bool
chance (int one_in)
{
  return between (1, one_in) == 1;
}

static void
start_kernel (machine target, int element_width)
{
  static program p;
  start_program (&p, target);
  let_signed_wrap (chance (3));
  int width = chance (2) ? target.address_width : between (4, 5);
  m.index_type = chance (2) ? signed_type (width) : unsigned_type (width);
  m.element_type = unsigned_type (element_width);
  m.step = m.array[0] = m.array[1] = m.array[2] = LW_NONE;
}

static int
array (int number)
{
  return m.array[number]
         = m.array[number] == LW_NONE ? pointer () : m.array[number];
}

static int
index_literal (int value)
{
  return literal (m.index_type, value);
}

static int
variable_step (void)
{
  return m.step = m.step == LW_NONE ? input_tried_within (m.index_type, 0, 5)
                                    : m.step;
}

static int
at (int base, int index)
{
  return element (base, index, m.element_type);
}

/* ADDRESS moved by so many ELEMENTS, and now and then by a part of one.  */
static int
beside (int address, int elements)
{
  return plus_constant (address,
                        elements * size_of (m.element_type) + chance (40));
}

static int
fetch (int address)
{
  return load (address, m.element_type);
}

typedef struct counted
{
  int counter, bound;
} counted;

static int
some_count (int most)
{
  return chance (8) ? index_literal (between (1, most))
                    : input_tried_within (m.index_type, 0, most);
}

/* The loop's other headers may follow.  */
static counted
open_loop (int bound)
{
  int first = index_literal (0);
  only_if (first, LW_LESS, bound);
  begin_loop ();
  return (counted){ header (first), bound };
}

static void
close_loop (counted loop)
{
  int next = plus_constant (loop.counter, 1);
  set_next (loop.counter, next);
  stay_if (next, LW_LESS, loop.bound);
  end_loop ();
}

/* Runs the store only for some values.  */
static void
store_if_small (int address, int value)
{
  begin_if (value, literal (m.element_type, 6));
  store (address, value);
  end_if ();
}

/* Where the group of trip I starts in BASE.  */
static int
group_start (int base, int i, int step, int lanes)
{
  if (chance (8))
    step = chance (3) ? variable_step ()
                      : index_literal (between (-lanes, lanes + 1));
  return at (base, product (i, step));
}

/* A load that the statement of a lane makes besides its own, if any.  */
static int
with_stray_load (int value, int from, int to)
{
  switch (between (0, 27))
    {
    case 0:
      return scramble (value, fetch (beside (to, between (-2, MOST_LANES))));
    case 1:
      return scramble (
          value, load (plus_constant (chance (2) ? from : to, between (-4, 9)),
                       unsigned_type (4 << between (0, 2))));
    case 2:
      return scramble (value, fetch (at (array (between (0, 1)),
                                         convert (unsigned_type (2), value))));
    case 3:
      return scramble (value, fetch (beside (array (between (0, 1)), 1)));
    case 4:
      return scramble (value, fetch (scramble (to, value)));
    default:
      return value;
    }
}

const program *
make_up_group (machine target)
{
  int lanes = chance (3) ? MOST_LANES : between (2, 3);
  target.vector_bytes = chance (4) ? 16 : 8;
  start_kernel (target, lanes == MOST_LANES && !chance (4) ? 8 : 16);
  bool has_rows = chance (6), has_sums = chance (5), adds = chance (3);
  bool has_stores = !has_sums || chance (2), descends = chance (5);
  int shift = chance (3) ? between (-2, 2) : 0, sums[MOST_LANES];
  int step = chance (4) ? index_literal (lanes) : variable_step ();
  lw_scalar source
      = chance (4) ? unsigned_type (4 << between (0, 2)) : m.element_type;
  int to = array (0), from = array (!chance (5));
  int trips = some_count (4), zero = literal (m.element_type, 0);

  counted row = { 0 };
  if (has_rows)
    {
      row = open_loop (some_count (2));
      to = at (to, row.counter);
      from = chance (2) ? from : at (from, row.counter);
    }
  counted leaf = open_loop (trips);
  for (int k = 0; k < lanes && has_sums; k++)
    sums[k] = header (zero);
  to = group_start (to, leaf.counter, step, lanes);
  from = group_start (from, leaf.counter, step, lanes);
  int next[MOST_LANES];
  for (int k = 0; k < lanes; k++)
    {
      int lane = descends ? lanes - 1 - k : k;
      int value = convert (m.element_type,
                           load (beside (from, lane + shift), source));
      int place = beside (to, lane);
      value = with_stray_load (value, from, to);
      value = scramble (value, adds ? fetch (place) : value);
      if (has_sums)
        set_next (sums[k], next[k] = ordered_sum (sums[k], value));
      if (has_stores && chance (30))
        store_if_small (place, value);
      else if (has_stores)
        store (place, value);
      if (chance (20))
        store (chance (2) ? array (2) : beside (from, between (-1, lanes)),
               value);
    }
  close_loop (leaf);
  for (int k = 0; k < lanes && has_sums; k++)
    {
      int total = leave (next[k]);
      if (has_rows)
        store (beside (array (2), k), total);
      else
        next[k] = total;
    }
  if (has_rows)
    close_loop (row);
  for (int k = 0; k < lanes && has_sums && !has_rows; k++)
    result (next[k]);
  return finish_program ();
}

/* What a filter may do that one row then passes on to another.  */
typedef enum quirk
{
  STARTS_FROM_NEIGHBOUR,
  ENDS_WITH_NEIGHBOUR,
  STORES_FIRST,
  STORES_NEIGHBOUR,
  STORES_IN_LEAF,
  SUMS_IN_FIELD,
  CARRIES_SUM,
  RETURNS_SUM,
  STORES_SOMETIMES,
  TESTS_IN_LEAF,
  HAS_SIBLING,
  LOOKS_UP,
  USES_COUNTERS,
  HAS_GAIN,
  QUIRKS
} quirk;

typedef struct filter
{
  unsigned quirks; /* As bits.  */
  int channels;
  bool in_memory; /* y[i] += ...  */
  int y, x, h;    /* Where the row starts in each.  */
  int row, taps, tap_step;
} filter;

static bool
has (const filter *f, quirk q)
{
  return f->quirks >> q & 1;
}

static int
neighbour (const filter *f)
{
  /* The first row of a group is 1, 3 or 7 away from the last.  */
  int rows = chance (3) ? between (0, 9) : (2 << between (0, 2)) - 1;
  return beside (chance (6) ? f->x : f->y,
                 (chance (2) ? rows : -rows) * f->channels);
}

/* Adds the leaf, which takes SUMS from their first values to their last.  */
static void
write_taps (const filter *f, int *sums)
{
  counted leaf = open_loop (f->taps);
  for (int c = 0; c < f->channels && !f->in_memory; c++)
    sums[c] = header (sums[c]);
  int x = at (f->x, product (leaf.counter, f->tap_step));
  int weight = f->h == LW_NONE ? convert (m.element_type, leaf.counter)
                               : fetch (at (f->h, leaf.counter));
  if (has (f, USES_COUNTERS))
    weight = scramble (weight, convert (m.element_type, f->row));
  if (has (f, TESTS_IN_LEAF))
    {
      int branch = begin_if (weight, literal (m.element_type, 2));
      int other = fetch (x);
      end_if ();
      weight = merge (branch, other, weight);
    }
  if (has (f, LOOKS_UP))
    weight = fetch (at (array (0), convert (unsigned_type (2), fetch (x))));
  for (int c = 0; c < f->channels; c++)
    {
      int term = scramble (fetch (beside (x, c)), weight);
      int place = plus_constant (f->y, c * size_of (m.element_type));
      int next = ordered_sum (f->in_memory ? fetch (place) : sums[c], term);
      if (f->in_memory)
        store (place, next);
      else
        set_next (sums[c], next);
      sums[c] = next;
    }
  if (has (f, STORES_IN_LEAF))
    store (chance (2) ? at (f->y, leaf.counter) : x, sums[0]);
  close_loop (leaf);
  for (int c = 0; c < f->channels; c++)
    sums[c] = leave (sums[c]);
}

/* Adds the work of one row, and returns its first sum.  */
static int
write_row (const filter *f, int start)
{
  int sums[MOST_CHANNELS] = { start, start };
  if (has (f, STARTS_FROM_NEIGHBOUR))
    sums[0] = fetch (neighbour (f));
  if (has (f, STORES_FIRST))
    store (chance (4) ? neighbour (f) : f->y, start);
  write_taps (f, sums);
  if (has (f, HAS_SIBLING))
    write_taps (f, sums);

  if (has (f, ENDS_WITH_NEIGHBOUR))
    sums[0] = scramble (sums[0], fetch (neighbour (f)));
  if (has (f, HAS_GAIN))
    sums[0] = scramble (sums[0], fetch (array (between (0, 2))));
  for (int c = 0; c < f->channels && !f->in_memory; c++)
    if (has (f, STORES_SOMETIMES))
      store_if_small (beside (f->y, c), sums[c]);
    else
      store (beside (f->y, c), sums[c]);
  if (has (f, STORES_NEIGHBOUR))
    store (neighbour (f), scramble (sums[0], start));
  if (has (f, SUMS_IN_FIELD))
    store (array (2), sum (fetch (array (2)), sums[0]));
  return sums[0];
}

static int
row_start (int base, int row, int channels)
{
  if (chance (8))
    return at (base,
               product (row, plus_constant (variable_step (), channels)));
  return at (base, product (row, index_literal (chance (8) ? between (-1, 3)
                                                           : channels)));
}

const program *
make_up_filter (machine target)
{
  target.vector_bytes = chance (3) ? 2 : 4;
  start_kernel (target, chance (3) ? 8 : 4);
  filter f = { .quirks = 1u << between (0, QUIRKS + 3) };
  if (chance (6))
    f.quirks = 1 << STORES_FIRST | 1 << ENDS_WITH_NEIGHBOUR;
  f.channels = chance (4) ? MOST_CHANNELS : 1;
  f.in_memory = chance (4);
  f.taps = some_count (3);
  f.y = array (0);
  f.x = array (!chance (8));
  f.h = chance (2) ? LW_NONE : array (between (1, 2));
  int rows = some_count (m.index_type.width > 4 ? 10 : 7);
  int start = literal (m.element_type, 1);

  /* With planes and a step, this is the product of two matrices.  */
  bool has_planes = chance (4);
  f.tap_step = chance (5) ? (has_planes ? rows : variable_step ())
                          : index_literal (chance (4) ? -1 : f.channels);
  counted plane = { 0 };
  if (has_planes)
    {
      plane = open_loop (some_count (2));
      f.y = at (f.y, product (plane.counter, rows));
      if (f.h != LW_NONE)
        f.h = at (f.h, product (plane.counter, f.taps));
    }

  counted row = open_loop (rows);
  if (has (&f, CARRIES_SUM))
    start = header (start);
  f.row = row.counter;
  f.y = row_start (f.y, f.row, f.channels);
  f.x = row_start (f.x, f.row, f.channels);
  int last = write_row (&f, start);
  if (has (&f, CARRIES_SUM))
    set_next (start, last);
  close_loop (row);

  last = leave (has (&f, RETURNS_SUM) ? last : f.row);
  if (has_planes)
    {
      close_loop (plane);
      last = leave (last);
    }
  result (last);
  return finish_program ();
}
