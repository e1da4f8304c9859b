/* Trip counts that exist only under the guard, from a test of a counter
   against a bound.

   With the counter's value one step before its first test as FROM,

     do ... while ((i += step) < bound)

   runs (bound - FROM - 1) / step + 1 times, provided that FROM < bound and
   that the last step does not wrap.  These are the formula and the two
   assumptions of GCC's niter analysis.  They are made again here
   because niter cannot count a loop whose bound is reloaded or whose counter
   is extended before the test.  */

#include "lib/nest/analyse/count.h"

/* "Stay while COUNTER COMPARISON BOUND", with the counter going up if STEP is
   positive.  */
typedef struct exit_test
{
  lw_scalar type;
  lw_comparison comparison;
  lw_value counter, bound;
  int64_t step;
} exit_test;

static bool
is_ordering (lw_comparison comparison)
{
  return comparison != LW_SAME && comparison != LW_DIFFERENT;
}

static bool
read_test (const lw_analysis *analysis, const lw_node *node, exit_test *test)
{
  const lw_value *a = &analysis->value[node->operand[0]];
  const lw_value *b = &analysis->value[node->operand[1]];
  bool swap = lw_varies_from (&b->poly, node->loop);
  *test = (exit_test){ analysis->nest->node[node->operand[0]].type,
                       swap ? lw_mirror (node->comparison) : node->comparison,
                       swap ? *b : *a, swap ? *a : *b, 0 };
  if (lw_varies_from (&test->bound.poly, node->loop)
      && is_ordering (test->comparison))
    return false;

  lw_poly gap = lw_poly_subtract (test->counter.poly, test->bound.poly);
  lw_poly step
      = lw_poly_reduce (lw_stride (&gap, node->loop), test->type.width);
  gap = lw_poly_without (&gap, LW_TRIP + node->loop, LW_TRIP + node->loop);
  test->step = lw_poly_constant_term (&step);
  if (!lw_is_invariant (&gap) || !lw_poly_is_constant (&step) || !test->step
      || test->step
             == lw_scalar_range ((lw_scalar){ test->type.width, true, false })
                    .low)
    return false;

  /* An exact counter whose step only wraps to a small one is not exact.  */
  lw_poly own_step = lw_stride (&test->counter.poly, node->loop);
  test->counter.exact &= lw_poly_equal (&own_step, &step);
  bool up = test->comparison == LW_LESS || test->comparison == LW_AT_MOST;
  return test->comparison == LW_DIFFERENT
         || (is_ordering (test->comparison) && up == (test->step > 0));
}

/* Puts "A COMPARISON B" in a form with no trip counter, or fails.  Sets *EXACT
   if that form is RELATION->left >= 0, in exact arithmetic.  */
static bool
invariant_form (const lw_analysis *analysis, lw_relation *relation,
                bool both_exact, bool *exact)
{
  *exact = false;
  if (lw_is_invariant (&relation->left) && lw_is_invariant (&relation->right))
    return true;
  relation->left = lw_poly_subtract (relation->left, relation->right);
  relation->right = lw_poly_constant (0);
  if (!lw_is_invariant (&relation->left))
    return false;
  if (!is_ordering (relation->comparison) || relation->type.is_pointer)
    {
      /* Pointers that are ordered point into one object.  */
      relation->type = (lw_scalar){ relation->type.width, true, false };
      return !is_ordering (relation->comparison)
             || analysis->nest->pointers_never_wrap;
    }
  bool less
      = relation->comparison == LW_LESS || relation->comparison == LW_AT_MOST;
  bool strict
      = relation->comparison == LW_LESS || relation->comparison == LW_GREATER;
  relation->left = lw_poly_offset (
      lw_poly_scale (relation->left, less ? -1 : 1), -strict);
  *exact = true;
  return both_exact;
}

static bool
demand_throughout (lw_analysis *analysis, lw_relation relation,
                   bool both_exact, lw_purpose purpose)
{
  bool exact;
  if (!invariant_form (analysis, &relation, both_exact, &exact))
    return false;
  return exact
             ? lw_demand_nonnegative (&analysis->guard, relation.left, purpose)
             : lw_demand (&analysis->guard, relation, purpose);
}

bool
lw_demand_comparison (lw_analysis *analysis, int n)
{
  const lw_node *node = &analysis->nest->node[n];
  const lw_value *a = &analysis->value[node->operand[0]];
  const lw_value *b = &analysis->value[node->operand[1]];
  lw_relation relation
      = { node->comparison, analysis->nest->node[node->operand[0]].type,
          a->poly, b->poly };
  return demand_throughout (analysis, relation, a->exact && b->exact,
                            LW_FOR_ENTRY);
}

/* How a count is derived from a test.  */
typedef struct formula
{
  lw_poly from;  /* A value of the counter that passes the test...  */
  int passed;    /* ...with this many runs of the header up to it.  */
  int64_t size;  /* Of the step.  */
  bool strict;   /* The bound itself does not pass.  */
  bool exact;    /* FROM and the bound are values of their type.  */
  bool must_end; /* The loop is undefined if the counter wraps.  */
} formula;

static formula
choose_formula (const lw_analysis *analysis, const exit_test *test, int loop)
{
  const lw_nest *nest = analysis->nest;
  const lw_bounds *bounds = &analysis->guard.bounds;
  lw_poly first
      = lw_poly_without (&test->counter.poly, LW_TRIP + loop, LW_TRIP + loop);
  formula f = { .from = lw_poly_offset (first, -test->step),
                .size = test->step < 0 ? -test->step : test->step,
                .strict = test->comparison != LW_AT_MOST
                          && test->comparison != LW_AT_LEAST };

  /* A test at the top sees the counter's start, which may have nothing before
     it.  */
  if (is_ordering (test->comparison) && !test->type.is_pointer
      && (lw_is_invariant (&first) ? !nest->loop[loop].exits_at_latch : true))
    {
      f.from = first;
      f.passed = 1;
    }
  lw_poly unwrapped = f.from;
  if (lw_is_invariant (&f.from))
    f.from = lw_nearest_form (bounds, f.from, test->type);

  /* A step back from 0 may end at the top of the type.  A counter that went on
     from there would wrap, though the real one does not.  */
  bool on_course = test->counter.exact && lw_poly_equal (&f.from, &unwrapped);
  bool from_exact = (f.passed && on_course)
                    || lw_proved_to_fit (bounds, &f.from, test->type);
  f.exact = from_exact && test->bound.exact && !test->type.is_pointer;
  f.must_end = lw_has_one_exit (nest, loop)
               && (test->type.is_pointer ? nest->pointers_never_wrap
                                         : on_course && from_exact);
  return f;
}

/* Reads the exit test N, whose bound is left without the loop's trips.  */
static bool
read_formula (const lw_analysis *analysis, int n, exit_test *test, formula *f)
{
  const lw_node *node = &analysis->nest->node[n];
  if (!read_test (analysis, node, test))
    return false;
  *f = choose_formula (analysis, test, node->loop);
  test->bound.poly = lw_poly_without (&test->bound.poly, LW_TRIP + node->loop,
                                      LW_TRIP + node->loop);
  return true;
}

/* Whether LOOP may escape an overflow that its recurrences
   foretell.  The guard vouches for them only as far as the count goes.  Past
   that, a narrow counter may wrap, or a store may change what is tested.  And
   a check may fail, a border change its course, or an exit further out keep
   the program from the loop.  */
static bool
is_provisional (const lw_analysis *analysis, int loop)
{
  const lw_nest *nest = analysis->nest;
  for (int n = 0; n < nest->nodes; n++)
    {
      const lw_node *node = &nest->node[n];
      if (node->operation == LW_BEGIN && node->loop == loop
          && node->certain_from != 0)
        return true;
      if ((node->operation == LW_EXIT_TEST || node->operation == LW_ENTRY_TEST)
          && lw_rests_on_guard (analysis, n))
        return true;
    }
  return !lw_has_one_exit (nest, loop) || nest->in_stretches
         || lw_checks_from (analysis, 0);
}

/* The bound lies ahead of FROM, even if one of them has overflowed.  */
static bool
demand_ahead (lw_analysis *analysis, const exit_test *test, const formula *f,
              int loop)
{
  lw_guard *guard = &analysis->guard;
  lw_relation ahead
      = { test->comparison, test->type, f->from, test->bound.poly };
  if (!is_ordering (ahead.comparison))
    ahead.comparison = test->step > 0 ? LW_LESS : LW_GREATER;
  if (lw_proved_to_fit (&guard->bounds, &ahead.left, ahead.type)
      && lw_proved_to_fit (&guard->bounds, &ahead.right, ahead.type))
    return demand_throughout (analysis, ahead, true, LW_FOR_COUNT);
  return lw_demand_nonnegative (guard, analysis->count[loop].distance,
                                LW_FOR_COUNT);
}

/* The last step ends on the bound.  */
static bool
demand_landing (lw_analysis *analysis, const exit_test *test, const formula *f,
                int loop)
{
  lw_relation lands
      = { LW_SAME, test->type, lw_poly_subtract (test->bound.poly, f->from),
          lw_poly_scale (analysis->count[loop].whole, test->step) };
  return lw_demand (&analysis->guard, lands, LW_FOR_COUNT);
}

/* Whether the type of TEST is proved to go on for SLACK past the bound.  */
static bool
has_room (const lw_analysis *analysis, const exit_test *test, int64_t slack)
{
  lw_interval room = lw_scalar_range (test->type);
  lw_interval range
      = lw_bounds_of (&analysis->guard.bounds, &test->bound.poly);
  return test->bound.exact
         && (test->step > 0 ? range.high < room.high - slack
                            : range.low > room.low + slack);
}

/* FROM passes the test, and the counter meets the bound instead of leaping
   over it or over the end of its type.  */
static bool
demand_assumptions (lw_analysis *analysis, const exit_test *test,
                    const formula *f, int loop)
{
  lw_guard *guard = &analysis->guard;
  bool provisional = is_provisional (analysis, loop);
  bool ordered = is_ordering (test->comparison);
  lw_poly bound = test->bound.poly;
  lw_relation passes = { test->comparison, test->type, f->from, bound };
  if (provisional && f->exact && (ordered || f->must_end)
          ? !demand_ahead (analysis, test, f, loop)
          : !demand_throughout (analysis, passes, f->exact, LW_FOR_COUNT))
    return false;
  int64_t slack = f->size - f->strict;
  if (slack == 0)
    return true;
  if (f->must_end)
    return ordered || !provisional || demand_landing (analysis, test, f, loop);

  if (!ordered)
    {
      lw_scalar low_bits
          = { (uint8_t) __builtin_ctzll ((uint64_t) f->size), false, false };
      lw_relation meets
          = { LW_SAME, low_bits, lw_poly_subtract (bound, f->from),
              lw_poly_constant (0) };
      return (f->size & (f->size - 1)) == 0
             && lw_demand (guard, meets, LW_FOR_COUNT);
    }
  if (test->type.is_pointer && analysis->nest->pointers_never_wrap)
    return true;
  if (!lw_is_invariant (&bound))
    return false;
  if (has_room (analysis, test, slack))
    return true;

  lw_interval room = lw_scalar_range (test->type);
  bool up = test->step > 0;
  int64_t top
      = test->type.width == 64 && !test->type.is_signed ? -1 : room.high;
  lw_relation clear
      = { up ? LW_AT_MOST : LW_AT_LEAST, test->type, bound,
          lw_poly_constant (up ? top - slack : room.low + slack) };
  return lw_demand (guard, clear, LW_FOR_WRAP);
}

bool
lw_counter_formula (const lw_analysis *analysis, int n, lw_formula *result)
{
  const lw_bounds *bounds = &analysis->guard.bounds;
  exit_test test;
  formula f;
  if (!read_formula (analysis, n, &test, &f))
    return false;
  lw_scalar unsigned_type = { test.type.width, false, false };
  lw_poly ahead = lw_poly_subtract (test.bound.poly, f.from);
  lw_poly distance = lw_poly_offset (
      lw_poly_scale (ahead, test.step < 0 ? -1 : 1), -f.strict);

  /* The distance is exact when it is known to lie ahead of the counter.  */
  bool exact = f.exact && (is_ordering (test.comparison) || f.must_end);
  exact = exact || (f.exact && lw_proved_nonnegative (bounds, distance));
  if (!exact)
    {
      distance = lw_nearest_form (bounds, distance, unsigned_type);
      exact = lw_proved_to_fit (bounds, &distance, unsigned_type);
    }
  *result = (lw_formula){ distance, exact, test.type.width, f.passed, f.size };
  return lw_poly_known (&distance);
}

bool
lw_counter_may_overshoot (const lw_analysis *analysis, int n)
{
  exit_test test;
  formula f;
  if (!read_formula (analysis, n, &test, &f))
    return true;
  int64_t slack = f.size - f.strict;
  return slack != 0
         && !(is_ordering (test.comparison)
              && (f.must_end || has_room (analysis, &test, slack)));
}

bool
lw_demand_counter (lw_analysis *analysis, int n)
{
  int loop = analysis->nest->node[n].loop;
  exit_test test;
  formula f;
  if (!read_formula (analysis, n, &test, &f)
      || !demand_assumptions (analysis, &test, &f, loop))
    return false;
  lw_learn_nonnegative (
      &analysis->guard.bounds,
      lw_poly_offset (analysis->count[loop].whole, -1 - f.passed));
  return true;
}

int
lw_symbolic_step (const lw_analysis *analysis, int loop)
{
  const lw_loop *known = &analysis->nest->loop[loop];
  for (int e = known->exits - 1; e >= 0; e--)
    {
      const lw_node *node = &analysis->nest->node[known->exit[e]];
      if (node->operation != LW_EXIT_TEST || node->loop != loop)
        continue;
      lw_poly gap
          = lw_poly_subtract (*lw_poly_of (analysis, node->operand[0]),
                              *lw_poly_of (analysis, node->operand[1]));
      lw_poly step = lw_stride (&gap, loop);
      if (step.terms == 1 && lw_poly_only_symbol (&step) >= LW_NODE_SYMBOL)
        return lw_poly_only_symbol (&step);
    }
  return 0;
}
