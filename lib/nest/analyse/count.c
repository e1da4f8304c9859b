/* Trip counts.

   A loop's count is that of the compiler's niter analysis.  The formula of
   counter.c stands in where niter has none.  It also does where niter's needs
   a test or may wrap, as the guard can then make a count exact that niter
   knows only modulo its width.  */

#include "lib/nest/analyse/count.h"

static lw_relation
relation_of (const lw_analysis *analysis, const lw_premise *premise)
{
  return (lw_relation){ premise->comparison,
                        analysis->nest->node[premise->left].type,
                        *lw_poly_of (analysis, premise->left),
                        *lw_poly_of (analysis, premise->right) };
}

/* Whether niter's premises for LOOP are proved.  */
static bool
premises_hold (const lw_analysis *analysis, int loop)
{
  const lw_niter *niter = &analysis->nest->loop[loop].niter;
  for (int i = 0; i < niter->premises; i++)
    {
      lw_relation premise = relation_of (analysis, &niter->premise[i]);
      if (lw_decide_relation (&analysis->guard.bounds, &premise) != LW_IS_TRUE)
        return false;
    }
  return true;
}

/* Whether niter counts the exit N with invariants alone.  If so, sets *RESULT.
 */
static bool
niter_formula (const lw_analysis *analysis, int n, lw_formula *result)
{
  const lw_nest *nest = analysis->nest;
  const lw_bounds *bounds = &analysis->guard.bounds;
  int loop = nest->node[n].loop;
  const lw_niter *niter = &nest->loop[loop].niter;
  if (niter->exit != n || analysis->niter_unusable[loop]
      || !lw_is_invariant (lw_poly_of (analysis, niter->dividend)))
    return false;
  for (int i = 0; i < niter->premises; i++)
    if (!lw_is_invariant (lw_poly_of (analysis, niter->premise[i].left))
        || !lw_is_invariant (lw_poly_of (analysis, niter->premise[i].right)))
      return false;

  lw_scalar type = nest->node[niter->dividend].type;
  lw_poly distance = lw_nearest_form (
      bounds, *lw_poly_of (analysis, niter->dividend), type);
  *result = (lw_formula){ distance, lw_proved_to_fit (bounds, &distance, type),
                          type.width, 0, niter->divisor };
  return lw_poly_known (&distance);
}

/* The trips by F, if they need no division; otherwise unknown.  */
static lw_poly
whole_trips (const lw_formula *f)
{
  return f->exact ? lw_poly_offset (lw_poly_divide (f->distance, f->step),
                                    1 + f->passed)
                  : lw_poly_unknown ();
}

/* How much a count by F lets the rest of the analysis prove.  */
static int
precision (const lw_formula *f)
{
  lw_poly trips = whole_trips (f);
  return f->exact + lw_poly_known (&trips);
}

static void
set_count (lw_analysis *analysis, int loop, const lw_formula *f)
{
  lw_count *count = &analysis->count[loop];
  lw_bounds *bounds = &analysis->guard.bounds;
  count->distance = f->distance;
  count->width = f->width;
  count->step = f->step;
  count->passed = f->passed;
  count->whole = whole_trips (f);

  /* A count goes into the values of pointers, which have only one base.  */
  if (!lw_poly_known (&count->whole) || lw_base_of (analysis, &count->whole))
    count->whole
        = lw_poly_offset (lw_poly_symbol (LW_QUOTIENT + loop), 1 + f->passed);
  count->modular = f->step == 1 ? lw_poly_offset (f->distance, 1 + f->passed)
                                : lw_poly_unknown ();

  lw_symbol *symbol = &bounds->symbol[LW_QUOTIENT + loop];
  symbol->type = (lw_scalar){ (uint8_t) f->width, false, false };
  int64_t most = lw_scalar_range (symbol->type).high;
  int64_t high = lw_bounds_of (bounds, &f->distance).high;
  most = f->exact && high < most && high >= 0 ? high : most;
  symbol->range
      = (lw_interval){ 0, most == INT64_MAX ? most : most / f->step };

  count->trips = count->whole;
  if (analysis->nest->in_stretches)
    {
      count->trips = lw_poly_offset (lw_poly_symbol (LW_STRETCH), 1);
      count->modular = lw_poly_unknown ();
    }
}

void
lw_derive_count (lw_analysis *analysis, int loop)
{
  const lw_loop *known = &analysis->nest->loop[loop];
  lw_count *count = &analysis->count[loop];

  if (known->open_ended)
    {
      lw_poly trips = lw_poly_offset (lw_poly_symbol (LW_STRETCH), 1);
      *count = (lw_count){ .test = known->exit[0],
                           .whole = trips,
                           .trips = trips,
                           .modular = lw_poly_unknown () };
      return;
    }

  /* The loop's own condition is the last of its tests.  */
  for (int e = known->exits - 1; e >= 0; e--)
    {
      int n = known->exit[e];
      const lw_node *node = &analysis->nest->node[n];
      if (node->operation != LW_EXIT_TEST || node->loop != loop)
        continue;
      lw_formula ours, niters;
      bool derived = lw_counter_formula (analysis, n, &ours);
      count->by_niter = niter_formula (analysis, n, &niters)
                        && (!derived
                            || (precision (&niters) >= precision (&ours)
                                && premises_hold (analysis, loop)));
      if (derived || count->by_niter)
        {
          count->test = n;
          set_count (analysis, loop, count->by_niter ? &niters : &ours);
          return;
        }
    }
  count->test = LW_NONE;
  count->by_niter = false;
  count->whole = count->trips = lw_poly_unknown ();
}

static bool
demand_premises (lw_analysis *analysis, int loop)
{
  const lw_niter *niter = &analysis->nest->loop[loop].niter;
  for (int i = 0; i < niter->premises; i++)
    if (!lw_demand (&analysis->guard,
                    relation_of (analysis, &niter->premise[i]), LW_FOR_COUNT))
      return false;
  return true;
}

/* Whether LOOP has both formulas, and they are a constant apart though the
   guard meets niter's premises.  One of the two analyses is then at fault.  */
static bool
formulas_disagree (const lw_analysis *analysis, int loop)
{
  int n = analysis->count[loop].test;
  lw_formula ours, niters;
  if (!niter_formula (analysis, n, &niters)
      || !lw_counter_formula (analysis, n, &ours)
      || !premises_hold (analysis, loop))
    return false;

  /* Ours holds only if the counter starts short of the bound, and stops
     there.  */
  if (lw_counter_may_overshoot (analysis, n))
    return false;
  lw_poly gap = lw_poly_subtract (whole_trips (&ours), whole_trips (&niters));
  return lw_poly_is_constant (&gap) && gap.terms != 0
         && lw_proved_nonnegative (&analysis->guard.bounds, ours.distance);
}

static bool
needs_library_division (const lw_analysis *analysis, int loop)
{
  const lw_count *count = &analysis->count[loop];
  return lw_poly_mentions (&count->whole, LW_QUOTIENT + loop,
                           LW_QUOTIENT + loop)
         && (count->step & (count->step - 1)) != 0
         && count->width > analysis->nest->divide_width;
}

lw_refusal
lw_demand_count (lw_analysis *analysis, int loop)
{
  lw_guard *guard = &analysis->guard;
  const lw_count *count = &analysis->count[loop];
  if (analysis->nest->loop[loop].open_ended)
    return LW_ACCEPTED;
  if (!(count->by_niter ? demand_premises (analysis, loop)
                        : lw_demand_counter (analysis, count->test))
      || lw_ready_stage (&guard->bounds, &count->whole) == LW_NEVER)
    return LW_NEST_COUNT_UNTESTABLE;

  /* The fast nest counts in the width of an address.  */
  if (count->width + count->passed > guard->address_width
      && !lw_demand_modest (guard, count->whole, LW_FOR_COUNT))
    return LW_NEST_COUNT_UNTESTABLE;
  /* Backstop: only a fault in one of the two analyses makes them differ.  */
  if (formulas_disagree (analysis, loop))
    return LW_NEST_UNVERIFIED;
  return needs_library_division (analysis, loop) ? LW_NEST_LIBGCC
                                                 : LW_ACCEPTED;
}
