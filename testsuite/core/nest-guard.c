/* Demands against enumeration: where the tests pass, what was demanded holds.
   A scene takes several demands, as each may rely on those before it.  */

#include <stdio.h>
#include <stdlib.h>

#include "lib/nest/model/guard.h"
#include "testsuite/core/nest-scene.h"

enum
{
  SCENES = 30000,
  DEMANDS = 4 /* In each scene.  */
};

typedef enum kind
{
  RELATION,
  NONNEGATIVE,
  MODEST,
  APART,
  KINDS
} kind;

typedef struct demand
{
  kind kind;
  lw_relation relation;
  lw_poly p, low, high;
} demand;

/* For each kind: demands that were met with no test, that were met by tests
   which some points pass and some fail, and that were refused.  */
static long proved[KINDS], tested[KINDS], refused[KINDS];

static demand
some_demand (const scene *s, const demand *last)
{
  demand d = { .kind = between (0, KINDS - 1) };
  d.relation = some_relation_like (s, &last->relation);
  d.p = some_poly_like (s, last->p);
  d.low = between (0, 1) ? lw_poly_constant (between (-8, 0)) : some_poly (s);
  d.high = between (0, 1) ? lw_poly_constant (between (0, 8)) : some_poly (s);
  return d;
}

static bool
ask (lw_guard *guard, const demand *d)
{
  switch (d->kind)
    {
    case RELATION:
      return lw_demand (guard, d->relation, LW_FOR_COUNT);
    case NONNEGATIVE:
      return lw_demand_nonnegative (guard, d->p, LW_FOR_WRAP);
    case MODEST:
      return lw_demand_modest (guard, d->p, LW_FOR_TOTAL);
    default:
      return lw_demand_apart (guard, d->p, d->low, d->high, 0, 1);
    }
}

/* Whether no number between LOW and HIGH is DISTANCE modulo 2**WIDTH.  */
static bool
is_apart (uint64_t distance, number low, number high, int width)
{
  lw_scalar address = unsigned_type (width);
  number gap;
  if (__builtin_sub_overflow (high, low, &gap) || gap <= 0
      || (gap - 1) >> (width - 1) > 1)
    return true; /* The caller has to rule this out.  */
  uint64_t to_next = wrap (distance - (uint64_t) low - 1, address);
  return to_next >= (uint64_t) (gap - 1);
}

/* Whether D is met at POINT, or too large to tell.  */
static bool
is_met (const scene *s, const demand *d, const int64_t *point, int width)
{
  number x, low, high;
  if (d->kind == RELATION)
    return relation_holds (&d->relation, point);
  if (d->kind == APART)
    return !exact_value (s, &d->low, point, &low)
           || !exact_value (s, &d->high, point, &high)
           || is_apart (residue (&d->p, point), low, high, width);
  if (!exact_value (s, &d->p, point, &x))
    return true;
  return d->kind == NONNEGATIVE ? x >= 0 : x <= 0 || !((x - 1) >> (width - 1));
}

static void
check_test (const lw_guard *guard, const lw_relation *relation)
{
  require (!guard->proofs_only, "a test is made where only proofs may be");
  require (lw_poly_known (&relation->left) && lw_poly_known (&relation->right),
           "a test is of an unknown value");
  require (relation->type.width > 0
               && relation->type.width <= guard->guard_width,
           "a test is too wide");
  for (int i = 1; i <= SYMBOLS; i++)
    require (guard->bounds.symbol[i].ready <= guard->stage
                 || (!lw_poly_mentions (&relation->left, i, i)
                     && !lw_poly_mentions (&relation->right, i, i)),
             "a test reads what may be undefined");
}

static void
try_demand (scene *s, lw_guard *guard, const demand *d)
{
  int first = guard->tests, points = s->points;
  bool granted = ask (guard, d);
  for (int t = first; t < guard->tests; t++)
    {
      check_test (guard, &guard->test[t].relation);
      keep_points_where (s, &guard->test[t].relation);
    }
  for (int i = 0; granted && i < s->points; i++)
    require (is_met (s, d, s->point[i], guard->address_width),
             "the tests pass, and the demand is not met");

  proved[d->kind] += granted && guard->tests == first;
  tested[d->kind] += granted && s->points > 0 && s->points < points;
  refused[d->kind] += !granted;
}

static bool
passes_all (const lw_guard *guard, const int64_t *point)
{
  bool passes = true;
  for (int t = 0; t < guard->tests; t++)
    passes &= relation_holds (&guard->test[t].relation, point);
  return passes;
}

/* Merged limits let the same points pass.  Returns the tests saved.  */
static int
try_merging (const scene *s, lw_guard *guard)
{
  static lw_guard merged;
  guard->tests = 0;
  for (int i = between (2, 5); i > 0; i--)
    {
      int symbol = between (1, SYMBOLS);
      lw_relation limit
          = { between (0, 1) ? LW_AT_MOST : LW_AT_LEAST,
              guard->bounds.symbol[symbol].type, lw_poly_symbol (symbol),
              lw_poly_constant (between (0, 1) * between (-9, 9)) };
      guard->test[guard->tests++]
          = (lw_test){ between (0, 7) ? limit : some_relation (s),
                       LW_FOR_ARITHMETIC,
                       { LW_NONE, LW_NONE },
                       0,
                       LW_NEVER };
    }
  merged.tests = guard->tests;
  for (int t = 0; t < guard->tests; t++)
    merged.test[t] = guard->test[t];
  lw_merge_limits (&merged);
  for (int i = 0; i < s->points; i++)
    require (passes_all (guard, s->point[i])
                 == passes_all (&merged, s->point[i]),
             "merged limits let other values pass");
  return guard->tests - merged.tests;
}

static void
try_scene (scene *s, lw_guard *guard)
{
  guard->tests = 0;
  guard->guard_width = s->wide ? 64 : between (6, 8);
  guard->address_width = guard->guard_width / between (1, 2);
  guard->proofs_only = between (0, 15) == 0;
  guard->bounds.symbol[SYMBOLS].ready = between (0, 7) ? 0 : LW_NEVER;
  demand d = { .relation = some_relation (s) };
  d.p = some_poly (s);
  for (int i = 0; i < DEMANDS && s->points; i++)
    {
      d = some_demand (s, &d);
      try_demand (s, guard, &d);
    }
}

static void
fill_with_tests (lw_guard *guard)
{
  *guard = (lw_guard){ .address_width = 8, .guard_width = 8 };
  for (int i = 1; i <= LW_MAX_TESTS + 1; i++)
    {
      guard->bounds.symbol[i]
          = (lw_symbol){ signed_type (4), false, { -8, 7 } };
      require (lw_demand_nonnegative (guard, lw_poly_symbol (i), LW_FOR_WRAP)
                   == (i <= LW_MAX_TESTS),
               "a full guard takes a test, or one with room does not");
    }
}

/* The scenes seldom meet the number that also stands for "no limit".  */
static void
demand_largest_value (lw_guard *guard)
{
  const int64_t point[] = { 0, INT64_MAX - 1 };
  *guard = (lw_guard){ .address_width = 64, .guard_width = 64 };
  guard->bounds.symbol[1]
      = (lw_symbol){ signed_type (64), false, { INT64_MIN, INT64_MAX } };
  bool passes = lw_demand_nonnegative (
      guard, lw_poly_offset (lw_poly_symbol (1), -INT64_MAX), LW_FOR_WRAP);
  require (!passes || !passes_all (guard, point),
           "a floor of INT64_MAX lets a smaller value pass");
}

/* Usage: nest-guard [SCENES]  */
int
main (int argc, char **argv)
{
  static const char *const name[]
      = { "relation", "nonnegative", "modest", "apart" };
  static lw_guard guard;
  static scene s;
  int scenes = argc > 1 ? atoi (argv[1]) : SCENES, merged = 0;
  for (scene_number = 0; scene_number < scenes; scene_number++)
    {
      make_scene (&s, &guard.bounds, scene_number % 2);
      merged += try_merging (&s, &guard);
      try_scene (&s, &guard);
    }
  require (merged > scenes / 10, "too few limits are merged");
  fill_with_tests (&guard);
  demand_largest_value (&guard);

  for (int k = 0; k < KINDS; k++)
    {
      printf ("%s: %ld proved, %ld tested both ways, %ld refused\n", name[k],
              proved[k], tested[k], refused[k]);
      require (proved[k] > scenes / 100 && tested[k] > scenes / 10,
               "too few demands are granted");
    }
  return 0;
}
