#include "testsuite/core/nest-shapes.h"
#include "testsuite/core/nest-model.h"
#include "testsuite/core/nest-original.h"

typedef enum form
{
  ROTATED,
  DO_WHILE,
  TEST_AT_TOP
} form;

/* Values that go from trip to trip and from row to row.  */
enum
{
  TOTAL,
  POSITION,
  CARRIED
};

/* The offsets of fields in a structure.  */
enum
{
  SUM_FIELD = 0,
  USED_FIELD = 2,
  DATA_FIELD = 4,
  BOUND_FIELD = 6 /* One for each level.  */
};

typedef struct loop
{
  form form;
  lw_comparison comparison;
  int step, first, bound, counter;
  int variable_step; /* A node that stands in for STEP, or LW_NONE.  */
  bool tests_old_counter;
  int bound_field;  /* Its address, or LW_NONE.  */
  int bound_header; /* Holds what the last trip reloaded, or LW_NONE.  */
  int carried[CARRIED];
} loop;

/* The nodes made so far.  Inputs are made on first use, or LW_NONE.  */
static struct making
{
  const shape *allowed;
  int level;
  loop loop[MAX_LOOPS]; /* By level; then the one for a sibling.  */
  bool wants_sibling;
  lw_scalar index_type, element_type;
  int carried[CARRIED], last_value;
  int array[2], record, offset, pitch, used_field, data_field, limit, end;
} m;

static bool
chance (int one_in)
{
  return between (1, one_in) == 1;
}

static bool
sometimes (unsigned set, unsigned member)
{
  return set & member && chance (2);
}

static unsigned
one_of (unsigned set)
{
  unsigned member;
  do
    member = 1u << between (0, 8);
  while (!(set & member));
  return member;
}

static lw_scalar
some_type (void)
{
  const int widths[] = { 3, 3, 3, 4, 4, 5, 6, size_type ().width };
  int width = widths[between (0, 7)];
  return chance (2) ? signed_type (width) : unsigned_type (width);
}

static int
as (lw_scalar type, int n)
{
  lw_scalar own = type_of (n);
  return own.width == type.width && own.is_signed == type.is_signed
             ? n
             : convert (type, n);
}

static int
some_input (lw_scalar type)
{
  return chance (4) ? input_within (type, between (0, 1), between (2, 3))
                    : input (type);
}

static int
shared_input (int *n)
{
  return *n = *n == LW_NONE ? some_input (m.index_type) : *n;
}

static int
shared_pointer (int *n)
{
  return *n = *n == LW_NONE ? pointer () : *n;
}

/* Fields are added ahead of the nest, where their addresses are invariant.  */
static int
add_field (int offset, lw_scalar type)
{
  int address = plus_constant (shared_pointer (&m.record), offset);
  field (address, type, lw_scalar_range (type));
  return address;
}

static void
choose_count (loop *l)
{
  *l = (loop){ .comparison = chance (4) ? LW_DIFFERENT : LW_LESS,
               .step = 1,
               .variable_step = LW_NONE,
               .bound_field = LW_NONE,
               .bound_header = LW_NONE };
  if (sometimes (m.allowed->loops, ANY_FORM))
    l->form = chance (2) ? DO_WHILE : TEST_AT_TOP;
  l->tests_old_counter = l->form == DO_WHILE && chance (3);
  if (!(m.allowed->loops & ANY_COUNT) || chance (4))
    return;
  l->step = chance (2) ? 1 : between (2, 4);
  l->comparison = chance (3) ? LW_AT_MOST : l->comparison;
  if (chance (3))
    {
      l->step = -l->step;
      l->comparison = lw_mirror (l->comparison);
    }
}

static int
some_limit (lw_scalar type, bool usually_zero)
{
  if (usually_zero && (!(m.allowed->loops & ANY_COUNT) || chance (2)))
    return literal (type, 0);
  return chance (6) ? literal (type, between (-3, 8)) : some_input (type);
}

/* Makes what the loop L needs from outside the nest.  */
static void
prepare_loop (loop *l)
{
  unsigned allowed = m.allowed->loops;
  choose_count (l);
  lw_scalar type
      = sometimes (allowed, MIXED_TYPES) ? some_type () : m.index_type;
  if (allowed & POINTER_COUNTER && l == &m.loop[m.allowed->depth - 1])
    {
      l->first = pointer ();
      l->bound = chance (2)
                     ? pointer ()
                     : element (l->first, some_input (type), m.element_type);
      return;
    }

  lw_scalar wider = some_type ();
  if (!sometimes (allowed, MIXED_TYPES) || wider.width < type.width)
    wider = type;
  l->first = some_limit (type, l->step > 0);
  if (allowed & VARIABLE_STEP && chance (allowed == VARIABLE_STEP ? 1 : 8))
    l->variable_step = some_input (type);
  if (!sometimes (allowed, RELOADED))
    {
      l->bound = some_limit (wider, l->step < 0);
      return;
    }
  l->bound_field = add_field (BOUND_FIELD + 2 * (int) (l - m.loop), wider);
  l->bound = chance (3) ? input (wider) : load (l->bound_field, wider);
}

static int
current_bound (const loop *l)
{
  return l->bound_field == LW_NONE ? l->bound
                                   : load (l->bound_field, type_of (l->bound));
}

/* Whether L is of the plain kind that foretell_count knows.  */
static bool
has_niter (const loop *l)
{
  lw_scalar type = type_of (l->first), bound = type_of (l->bound);
  return l->form != TEST_AT_TOP && !l->tests_old_counter
         && l->variable_step == LW_NONE && l->bound_field == LW_NONE
         && type.width == bound.width && type.is_signed == bound.is_signed
         && (l->comparison == LW_LESS
                 ? l->step > 0 && l->step < 4
                 : l->comparison == LW_DIFFERENT && l->step == 1);
}

static void
open_loop (void)
{
  loop *l = &m.loop[++m.level];
  lw_scalar type = type_of (l->bound);
  if (m.level > 0 && !type.is_pointer && sometimes (m.allowed->loops, SLIDING))
    {
      l->first = as (type_of (l->first), l[-1].counter);
      l->bound = chance (8) ? l->bound : sum (as (type, l->first), l->bound);
    }
  if (l->form == ROTATED)
    {
      int bound = m.level > 0 ? current_bound (l) : l->bound;
      only_if (as (type, l->first), l->comparison, bound);
    }

  if (has_niter (l) && !chance (4))
    foretell_count (l->first, l->comparison, l->bound, l->step);
  begin_loop ();
  l->counter = header (l->first);
  for (int i = 0; i < CARRIED; i++)
    m.carried[i] = l->carried[i] = header (m.carried[i]);
  if (l->bound_field != LW_NONE && chance (2))
    l->bound_header = header (l->bound);
  if (l->form == TEST_AT_TOP)
    {
      int bound
          = l->bound_header != LW_NONE ? l->bound_header : current_bound (l);
      stay_if (as (type, l->counter), l->comparison, bound);
    }
}

static int
counter (int level)
{
  int n = m.loop[level].counter;
  return type_of (n).is_pointer ? literal (m.index_type, 0)
                                : as (m.index_type, n);
}

/* Lets the nest go on only while N passes a test.  */
static void
check (int n)
{
  static const lw_comparison comparisons[]
      = { LW_LESS,     LW_LESS,      LW_AT_MOST, LW_GREATER,
          LW_AT_LEAST, LW_DIFFERENT, LW_SAME };
  lw_scalar type = type_of (n);
  if (!type.is_pointer && chance (4))
    n = as (type = some_type (), n);
  int limit
      = type.is_pointer ? shared_pointer (&m.end)
        : chance (6)    ? as (type, counter (0))
        : chance (6)    ? load (
                 plus_constant (shared_pointer (&m.record), SUM_FIELD), type)
                     : as (type, shared_input (&m.limit));
  lw_comparison comparison = comparisons[between (0, 6)];
  if (chance (2))
    only_if (n, comparison, limit);
  else
    only_if (limit, lw_mirror (comparison), n);
}

/* Returns the counter as the loop leaves it.  */
static int
close_loop (bool has_break)
{
  const loop *l = &m.loop[m.level--];
  bool left_at_end = l->form != TEST_AT_TOP && !has_break;
  int next = l->variable_step == LW_NONE ? plus_constant (l->counter, l->step)
                                         : sum (l->counter, l->variable_step);
  int bound = current_bound (l);
  set_next (l->counter, next);
  if (l->bound_header != LW_NONE)
    set_next (l->bound_header, bound);
  for (int i = 0; i < CARRIED; i++)
    set_next (l->carried[i], m.carried[i]);
  if (l->form != TEST_AT_TOP)
    {
      int tested = l->tests_old_counter ? l->counter : next;
      stay_if (as (type_of (bound), tested), l->comparison, bound);
      if (m.allowed->statements & CHECKED && chance (3))
        check (chance (2) ? next : m.carried[POSITION]);
    }
  end_loop ();

  for (int i = 0; i < CARRIED; i++)
    m.carried[i] = leave (left_at_end ? m.carried[i] : l->carried[i]);
  return leave (left_at_end ? next : l->counter);
}

/* The index of an element in an array with a dimension for each level.  */
static int
row_major (bool dense)
{
  int index = counter (0);
  for (int level = 1; level <= m.level; level++)
    {
      const loop *l = &m.loop[level];
      int length = l->step < 0 ? l->first : l->bound;
      if (type_of (length).is_pointer || (!dense && chance (level)))
        length = shared_input (&m.pitch);
      else if (dense && length == l->bound)
        length
            = l->bound_header != LW_NONE ? l->bound_header : current_bound (l);
      int row = product (index, as (m.index_type, length)),
          x = counter (level);
      if (!dense && chance (4))
        x = product (x, shared_input (&m.offset));
      index = sum (row, x);
    }
  return index;
}

static int
advance_position (void)
{
  int now = m.carried[POSITION];
  int step = type_of (now).is_pointer ? size_of (m.element_type) : 1;
  m.carried[POSITION] = plus_constant (now, chance (4) ? -step : step);
  return now;
}

static int
some_array (void)
{
  if (m.data_field != LW_NONE && chance (2))
    return load (m.data_field, pointer_type ());
  return shared_pointer (&m.array[between (0, 1)]);
}

/* An index, or for some cursors an address.  */
static int
some_index (void)
{
  int x = counter (m.level), n;
  switch (one_of (m.allowed->indices))
    {
    case PLAIN:
      return chance (2) ? x : plus_constant (x, between (-3, 3));
    case OFFSET:
      n = shared_input (&m.offset);
      n = chance (5) ? scramble (n, n) : n;
      return chance (4) ? minus (n, x) : sum (x, n);
    case SCALED:
      n = chance (3) ? shared_input (&m.pitch)
                     : literal (m.index_type, between (-2, 3));
      n = product (x, n);
      return plus_constant (n, between (0, 1));
    case TRUNCATED:
      n = sum (x, shared_input (&m.offset));
      return convert (some_type (), n);
    case DENSE:
      return row_major (true);
    case PITCHED:
      return row_major (false);
    case CURSOR:
      return advance_position ();
    case STORED_CURSOR:
      n = load (m.used_field, m.index_type);
      store (m.used_field, plus_constant (n, 1));
      return n;
    default:
      return load (element (some_array (), x, m.index_type), m.index_type);
    }
}

static int
some_address (void)
{
  int walker = m.loop[m.level].counter;
  int index
      = type_of (walker).is_pointer && chance (2) ? walker : some_index ();
  if (sometimes (m.allowed->statements, CHECKED))
    check (index);
  if (type_of (index).is_pointer)
    return index;
  int address = element (some_array (), index, m.element_type);
  return chance (6) ? plus_constant (address, between (-3, 3)) : address;
}

static void
add_to_memory (int address, int amount)
{
  store (address, sum (load (address, m.element_type), amount));
}

static void
write_statement (unsigned kind)
{
  int address = some_address ();
  if (kind == WRITE)
    {
      store (address, scramble (m.last_value, m.last_value));
      return;
    }
  int value = m.last_value = load (address, m.element_type);
  if (kind == READ)
    m.carried[TOTAL] = chance (8) ? scramble (m.carried[TOTAL], value)
                                  : sum (m.carried[TOTAL], value);
  else if (kind == ACCUMULATE)
    add_to_memory (plus_constant (shared_pointer (&m.record), SUM_FIELD),
                   value);
  else
    add_to_memory (element (shared_pointer (&m.array[1]),
                            counter (m.level > 0 ? m.level - 1 : 0),
                            m.element_type),
                   value);
}

static void
write_some_statement (void)
{
  unsigned allowed = m.allowed->statements;
  unsigned kind = one_of (allowed & (READ | WRITE | ACCUMULATE | ROW_SUM));
  bool optional = allowed & OPTIONAL && chance (3);
  if (!optional && (!(allowed & CONDITIONAL) || !chance (3)))
    {
      write_statement (kind);
      return;
    }
  struct making before = m;
  int branch = optional ? begin_if (shared_input (&m.pitch),
                                    literal (m.index_type, 2))
                        : begin_if (m.last_value, literal (m.element_type, 6));
  write_statement (kind);
  end_if ();
  m.last_value = before.last_value;
  for (int i = 0; i < CARRIED; i++)
    if (m.carried[i] != before.carried[i])
      m.carried[i] = merge (branch, m.carried[i], before.carried[i]);
}

/* Returns whether the body can break out.  */
static bool
write_body (void)
{
  bool has_break = false;
  for (int left = between (1, m.allowed->most_statements); left > 0; left--)
    {
      if (m.allowed->statements & BREAK && chance (4))
        {
          if (chance (3))
            stay_if (counter (m.level), LW_LESS, shared_input (&m.offset));
          else
            stay_if (m.last_value, LW_DIFFERENT, literal (m.element_type, 3));
          has_break = true;
        }
      write_some_statement ();
    }
  return has_break;
}

static void
write_between_levels (void)
{
  if (!(m.allowed->statements & BETWEEN))
    return;
  int sum_field = plus_constant (shared_pointer (&m.record), SUM_FIELD);
  switch (between (0, 9))
    {
    case 0:
      write_some_statement ();
      break;
    case 1:
      m.last_value = as (m.element_type, counter (m.level));
      break;
    case 2:
      m.carried[TOTAL] = load (sum_field, m.element_type);
      break;
    case 3:
    case 4:
      store (sum_field, m.carried[TOTAL]);
      break;
    case 5:
      m.carried[POSITION]
          = sum (m.carried[POSITION],
                 as (type_of (m.carried[POSITION]).is_pointer ? size_type ()
                                                              : m.index_type,
                     shared_input (&m.pitch)));
      break;
    default:
      break;
    }
}

/* Adds an innermost loop after the one that has just ended.  */
static void
write_sibling (void)
{
  int last_value = m.last_value;
  m.wants_sibling = false;
  m.loop[m.level + 1] = m.loop[m.allowed->depth];
  open_loop ();
  close_loop (write_body ());
  m.last_value = last_value;
  write_between_levels ();
}

/* Returns the counter as the loop leaves it.  */
static int
write_level (void)
{
  bool has_break = false;
  open_loop ();
  if (m.level == m.allowed->depth - 1)
    has_break = write_body ();
  else
    {
      write_between_levels ();
      int last_value = m.last_value;
      write_level ();
      m.last_value = last_value;
      write_between_levels ();
      if (m.wants_sibling && (m.level == 0 || chance (2)))
        write_sibling ();
    }
  return close_loop (has_break);
}

const program *
make_up_program (const shape *allowed, machine target)
{
  static program p;
  start_program (&p, target);
  let_signed_wrap (chance (3));
  m = (struct making){ .allowed = allowed,
                       .level = LW_NONE,
                       .index_type = some_type () };
  m.array[0] = m.array[1] = m.record = m.offset = m.pitch = m.limit = m.end
      = m.data_field = LW_NONE;
  m.element_type = unsigned_type (chance (3) ? 8 : 4);
  m.carried[TOTAL] = m.last_value = literal (m.element_type, 1);
  m.carried[POSITION] = allowed->indices & CURSOR && chance (2)
                            ? shared_pointer (&m.array[0])
                            : literal (m.index_type, 0);
  if (allowed->indices & STORED_CURSOR)
    m.used_field = add_field (USED_FIELD, m.index_type);
  if (sometimes (allowed->loops, RELOADED))
    m.data_field = add_field (DATA_FIELD, pointer_type ());
  m.wants_sibling = allowed->depth > 1 && allowed->loops & SIBLINGS
                    && (!(allowed->loops & MIXED_TYPES) || chance (4));
  for (int level = 0; level < allowed->depth + m.wants_sibling; level++)
    prepare_loop (&m.loop[level]);

  result (write_level ());
  for (int i = 0; i < CARRIED; i++)
    result (m.carried[i]);
  return finish_program ();
}
