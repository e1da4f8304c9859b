#include "testsuite/core/nest-escapes.h"
#include "testsuite/core/nest-model.h"

static const lw_scalar byte = { 4, false, false };

/* Opens a loop whose body reads an array at the counter, which it returns.  */
static int
begin_reading (int first)
{
  begin_loop ();
  int i = header (first);
  load (element (pointer (), i, byte), byte);
  return i;
}

static void
end_counting (int i, int next, int tested, lw_comparison comparison, int bound)
{
  set_next (i, next);
  stay_if (convert (type_of (bound), tested), comparison, bound);
  end_loop ();
}

/* for (unsigned char i = lo; i != n; i += step), with a wider n.  */
static void
wrap_on_the_way (int step)
{
  int bound = input (signed_type (5));
  int i = begin_reading (input (unsigned_type (3)));
  int next = plus_constant (i, step);
  end_counting (i, next, next, LW_DIFFERENT, bound);
}

/* The same with i > n and a break, where the first step may wrap.  */
static void
wrap_at_once (int step)
{
  int bound = input (unsigned_type (5));
  int i = begin_reading (input (unsigned_type (3)));
  stay_if (load (pointer (), byte), LW_DIFFERENT, literal (byte, 3));
  int next = plus_constant (i, -step);
  end_counting (i, next, next, LW_GREATER, bound);
}

/* i = 0; do ... while ((i += step) - step < n), with a wider, unsigned n.  */
static void
start_before_zero (int step)
{
  int bound = input (unsigned_type (5));
  int i = begin_reading (literal (unsigned_type (3), 0));
  end_counting (i, plus_constant (i, step), i, LW_LESS, bound);
}

/* Opens for (int i = lo; ...) p[i] = 7, where p[i] may be the TYPE at
   ADDRESS.  */
static int
begin_writing (int address, lw_scalar type)
{
  field (address, type, lw_scalar_range (type));
  int first = input (signed_type (4));
  begin_loop ();
  int i = header (first);
  load (address, type);
  store (element (pointer (), i, byte), literal (byte, 7));
  return i;
}

/* The loop runs while i != s->n.  */
static void
move_the_bound (int step)
{
  int address = pointer (), i = begin_writing (address, signed_type (4));
  int next = plus_constant (i, step);
  end_counting (i, next, next, LW_DIFFERENT, load (address, signed_type (4)));
}

/* It runs while i != n, and calls exit if s->stop is set.  */
static void
raise_a_flag (int step)
{
  int address = pointer (), bound = input (signed_type (4));
  int i = begin_writing (address, unsigned_type (1));
  only_if (load (address, unsigned_type (1)), LW_SAME,
           literal (unsigned_type (1), 0));
  int next = plus_constant (i, step);
  end_counting (i, next, next, LW_DIFFERENT, bound);
}

/* It runs while i < n, and may break before i + step overflows.  */
static void
break_first (int step)
{
  int address = pointer (), bound = input (signed_type (4));
  int i = begin_writing (address, unsigned_type (1));
  stay_if (load (address, unsigned_type (1)), LW_SAME,
           literal (unsigned_type (1), 0));
  int next = plus_constant (i, step);
  end_counting (i, next, next, LW_LESS, bound);
}

const program *
escaping_loop (int index)
{
  static void (*const write[]) (int step)
      = { wrap_on_the_way, wrap_at_once, start_before_zero,
          move_the_bound,  raise_a_flag, break_first };
  const int kinds = sizeof write / sizeof *write, longest_step = 3;
  static program p;
  if (index == kinds * longest_step)
    return 0;
  start_program (&p, (machine){ 6, 12, true, 0 });
  write[index / longest_step](1 + index % longest_step);
  return finish_program ();
}
