#include "testsuite/core/nest-idioms.h"
#include "testsuite/core/nest-model.h"

/* The loop under way.  */
static struct
{
  program *p;
  lw_scalar type, element_type;
  int array, count, other; /* Inputs; OTHER is LW_NONE until it is needed.  */
  int counter, total;      /* Headers.  */
  int sum;                 /* TOTAL with what the trip has added so far.  */
} m;

static bool
chance (int one_in)
{
  return between (1, one_in) == 1;
}

static lw_comparison
some_comparison (void)
{
  return between (LW_LESS, LW_DIFFERENT);
}

static lw_scalar
either_sign (int width)
{
  return chance (2) ? signed_type (width) : unsigned_type (width);
}

/* Narrow counters let every input be tried.  */
static void
start_idiom (machine target, int least_width, bool in_stretches)
{
  static program p;
  target.vector_bytes = 2 << between (0, 1);
  start_program (m.p = &p, target);
  p.nest.in_stretches = in_stretches;
  let_signed_wrap (chance (3));
  m.type = either_sign (chance (6) ? target.address_width
                                   : least_width + between (0, 1));
  m.element_type = unsigned_type (4);
  m.array = pointer ();
  m.count = input (m.type);
  m.other = LW_NONE;
}

static void
open_loop (int first)
{
  int zero = literal (m.element_type, 0);
  begin_loop ();
  m.counter = header (first);
  m.sum = m.total = header (zero);
}

static void
add_element (int address)
{
  m.sum = sum (m.sum, load (address, m.element_type));
}

/* Reads or writes the element INDEX of the array.  */
static void
visit (int index)
{
  int address = element (m.array, index, m.element_type);
  if (chance (6))
    store (address, convert (m.element_type, m.counter));
  else
    add_element (address);
}

static int
some_invariant (void)
{
  if (chance (3))
    return literal (m.type, between (-2, 7));
  if (chance (2))
    return chance (3) ? plus_constant (m.count, -1) : m.count;
  return m.other = m.other == LW_NONE ? input (m.type) : m.other;
}

static int
some_step (void)
{
  static const int steps[] = { 1, 1, 1, 1, 1, -1, -1, 2, -2, 3 };
  return steps[between (0, 9)];
}

static void
add_border_test (int a, lw_comparison comparison, int b, bool is_ring)
{
  lw_node *test = &m.p->node[only_if (a, comparison, b)];
  test->is_ring = is_ring;
  test->fails_by_exit = !is_ring && chance (4);
}

/* Ends the loop, whose counter moves by STEP.  */
static const program *
close_loop (int step)
{
  int next = plus_constant (m.counter, step);
  lw_comparison comparison = chance (4) ? LW_DIFFERENT
                             : step > 0 ? between (LW_LESS, LW_AT_MOST)
                                        : between (LW_GREATER, LW_AT_LEAST);
  set_next (m.counter, next);
  set_next (m.total, m.sum);
  if (m.p->nest.in_stretches && chance (4))
    {
      m.p->node[only_if (next, comparison, m.count)].fails_by_exit = true;
      end_open_loop ();
      return finish_program ();
    }
  stay_if (next, comparison, m.count);

  /* Loop rotation leaves the first test of a trip behind the exit.  */
  if (m.p->nest.in_stretches && chance (8))
    {
      comparison = some_comparison ();
      add_border_test (next, comparison, some_invariant (), false);
    }
  end_loop ();
  result (leave (m.sum));
  return finish_program ();
}

/* A value that moves with the counter.  */
static int
some_position (void)
{
  switch (between (0, 7))
    {
    case 0:
      return sum (m.counter, some_invariant ());
    case 1:
      return minus (some_invariant (), m.counter);
    case 2:
      return product (m.counter, literal (m.type, between (2, 3)));
    case 3:
    case 4:
      return plus_constant (m.counter, between (-2, 2));
    default:
      return m.counter;
    }
}

/* X, or X moved by BOUND, as a comparison of the two says.  */
static int
either_offset (int x, int bound)
{
  lw_comparison comparison = between (LW_LESS, LW_AT_LEAST);
  if (chance (2))
    {
      int test = truth (LW_EITHER_WAY, x, comparison, bound, true);
      return select_by (test, minus (x, bound), x);
    }
  int branch = begin_if (x, bound);
  m.p->node[branch].function = LW_EITHER_WAY;
  m.p->node[branch].comparison = comparison;
  int moved = sum (x, bound);
  end_if ();
  return merge (branch, moved, x);
}

/* An index that is linear in X away from a border.  */
static int
bordered (int x)
{
  int bound = some_invariant ();
  if (chance (6))
    {
      lw_scalar type = either_sign (m.type.width + chance (3));
      type.width -= type.width > m.p->nest.address_width;
      x = convert (type, x);
      bound = convert (type, bound);
    }
  lw_comparison comparison = some_comparison ();
  switch (between (0, 8))
    {
    case 0:
      return function (LW_MINIMUM, x, bound);
    case 1:
      return function (LW_MAXIMUM, x, bound);
    case 2:
      return type_of (x).is_signed
                 ? function (LW_MAGNITUDE, x, literal (type_of (x), 0))
                 : x;
    case 3:
      {
        int test = truth (LW_TRUTH, x, comparison, bound, chance (2));
        return chance (2) ? sum (x, convert (type_of (x), test))
                          : select_by (test, x, bound);
      }
    case 4:
      return either_offset (x, bound);
    case 5:
      return function (chance (2) ? LW_REMAINDER : LW_MASK, x, bound);
    case 6:
      add_border_test (bound, comparison, x, false);
      return x;
    default:
      add_border_test (x, comparison, bound, false);
      return x;
    }
}

/* A border that only some data lead to.  */
static void
visit_sometimes (void)
{
  int bound = some_invariant (), x = some_position ();
  lw_function kind = chance (2) ? LW_REMAINDER : LW_MINIMUM;
  int datum
      = load (element (m.array, m.counter, m.element_type), m.element_type);
  begin_if (datum, literal (m.element_type, between (0, 9)));
  store (element (m.array, function (kind, x, bound), m.element_type), datum);
  end_if ();
}

const program *
make_up_borders (machine target)
{
  start_idiom (target, 3, true);
  open_loop (input (m.type));
  for (int taps = 1 + chance (3); taps > 0; taps--)
    {
      int index = bordered (some_position ());
      bool is_same_type = type_of (index).width == m.type.width
                          && type_of (index).is_signed == m.type.is_signed;
      visit (is_same_type && chance (4) ? bordered (index) : index);
    }
  if (chance (12))
    visit_sometimes ();
  return close_loop (some_step ());
}

/* The place in a ring of SIZE that follows PLACE.  */
static int
next_in_ring (int place, int size)
{
  int next = plus_constant (place, some_step ()), n;
  lw_comparison comparison = some_comparison ();
  switch (between (0, 3))
    {
    case 0:
      add_border_test (next, comparison, size, true);
      return next;
    case 1:
      n = truth (LW_TRUTH, next, comparison, size, true);
      m.p->node[n].is_ring = true;
      return select_by (n, next, literal (m.type, 0));
    default:
      n = function (chance (2) ? LW_REMAINDER : LW_MASK, next, size);
      m.p->node[n].is_ring = true;
      return n;
    }
}

static void
walk_pointer_ring (int first)
{
  int end = plus_constant (m.array, between (0, 9));
  int start = element (m.array, input (m.type), m.element_type);
  open_loop (first);
  int place = header (start), next = plus_constant (place, some_step ());
  add_element (place);
  add_border_test (next, some_comparison (), end, true);
  set_next (place, next);
}

/* The position is in memory, where the ring may lie over it.  */
static void
walk_stored_ring (int first)
{
  int home = plus_constant (m.array, between (-4, 12));
  field (home, m.type, lw_scalar_range (m.type));
  open_loop (first);
  int place = load (home, m.type);
  visit (place);
  store (home, next_in_ring (place, some_invariant ()));
}

const program *
make_up_ring (machine target)
{
  start_idiom (target, 3, true);

  /* The counter does nothing but count, so it needs few first values.  */
  int first = input_tried_within (m.type, 0, 1);
  if (chance (8))
    walk_pointer_ring (first);
  /* No real table is as large as the address space.  */
  else if (chance (4) && m.type.width < target.address_width)
    walk_stored_ring (first);
  else
    {
      int start = input (m.type);
      open_loop (first);
      int place = header (start), size = some_invariant ();
      visit (place);
      if (chance (4))
        visit (bordered (plus_constant (place, between (-3, 3))));
      int next = next_in_ring (place, size);
      if (chance (6))
        visit (next);
      set_next (place, next);
    }
  return close_loop (chance (4) ? some_step () : 1);
}

static int
short_modulus (int value)
{
  if (chance (2))
    return function (LW_REMAINDER, value, literal (m.type, between (2, 4)));
  return function (LW_MASK, value, literal (m.type, between (1, 3)));
}

const program *
make_up_periods (machine target)
{
  start_idiom (target, 5, false);
  int key
      = chance (2) ? plus_constant (m.array, between (-20, 20)) : pointer ();
  int first = chance (3) ? input (m.type) : literal (m.type, between (0, 1));
  int start = chance (3) ? input_tried_within (m.type, -m.type.is_signed, 5)
                         : LW_NONE;
  int step = chance (3) ? some_step () : 1;
  only_if (first, step > 0 ? LW_LESS : LW_GREATER, m.count);
  open_loop (first);
  int index;
  if (start == LW_NONE)
    index = short_modulus (some_position ());
  else
    {
      index = header (start);
      set_next (index, short_modulus (plus_constant (index, some_step ())));
    }

  int value = load (element (key, index, m.element_type), m.element_type);
  if (chance (4))
    value = scramble (value,
                      convert (m.element_type, short_modulus (m.counter)));
  int address = element (m.array, m.counter, m.element_type);
  int source = chance (3) ? plus_constant (address, between (-1, 3)) : address;
  value = scramble (load (source, m.element_type), value);
  if (chance (3))
    m.sum = sum (m.sum, value);
  else
    store (address, value);
  return close_loop (step);
}

/* A pointer and a size in memory, near the array.  Returns their address.  */
static int
make_container (int offset)
{
  int64_t array = m.p->variable[0].range.low;
  int home = plus_constant (m.array, offset);
  field (home, pointer_type (), (lw_interval){ array - 12, array + 2 });
  field (plus_constant (home, 2), m.type, (lw_interval){ 0, 5 });
  return home;
}

/* The address of the current element of the container at HOME.  */
static int
checked_element (int home)
{
  int size = load (plus_constant (home, 2), m.type);
  m.p->node[only_if (m.counter, LW_LESS, size)].likely = true;
  int data = load (home, pointer_type ());

  /* As for a row in a table, the guard then has to follow the pointer.  */
  if (chance (3))
    only_if (m.counter, LW_LESS, load (data, m.type));
  return element (data, m.counter, m.element_type);
}

/* Reads from a cursor while 'end - p >= 2'.  */
static void
read_checked (int cursor, int end)
{
  int left = difference (end, cursor);
  only_if (left, LW_AT_LEAST, literal (type_of (left), 2));
  add_element (plus_constant (cursor, 1));
  set_next (cursor, plus_constant (cursor, between (1, 2)));
}

const program *
make_up_containers (machine target)
{
  start_idiom (target, 3, false);
  int first = literal (m.type, 0);
  only_if (first, LW_LESS, m.count);
  if (chance (8))
    {
      int end = pointer ();
      open_loop (first);
      read_checked (header (m.array), end);
      return close_loop (1);
    }

  int homes[2];
  homes[0] = make_container (between (2, 8));
  homes[1] = make_container (between (-8, -2));
  open_loop (first);
  for (int i = 0; i < 2; i++)
    {
      int address = checked_element (homes[i]);
      if (i == 1 && chance (3))
        add_element (address);
      else
        store (chance (6) ? plus_constant (address, 1) : address,
               convert (chance (4) ? unsigned_type (8) : m.element_type,
                        plus_constant (m.counter, between (0, 1))));
    }
  return close_loop (1);
}
