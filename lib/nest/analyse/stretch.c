/* Index-set splitting: the stretch of trips up to the next border.

     for (; i < n; i++)                   while (i < n)
       {                                    if (pos + 1 < size)
         out[i] = ring[pos];                  {
         pos = (pos + 1) % size;                k = min (n - i, size - pos -
   1); }                                        for (t = 0; t < k; t++) out[i +
   t] = ring[pos + t]; i += k, pos += k;
                                              }
                                            else
                                              one trip as it was

   A border is a check, or a function that is linear while some comparison of a
   counter holds: a minimum, a maximum, a magnitude, a truth value, a remainder
   or a mask.  The analysis takes each to go its usual way.  The guard tests
   that it does in the first trip, and that gives a limit: for how many more
   trips it will.  The fast loop ends at the least limit, or with the count.

   The nest is one loop, and is described as it is at the start of any trip.
   So the guard can be tried again from wherever the fast loop has stopped.  */

#include "lib/nest/analyse/analysis.h"

enum
{
  /* So few single trips cost less than a test of whether to make them.  */
  NEAR_BORDER = 4
};

/* Marks what N is made from, short of what a load reads.  */
static void
mark_sources (const lw_nest *nest, int n, bool *marked)
{
  if (marked[n] || nest->node[n].operation == LW_LOAD)
    return;
  marked[n] = true;
  for (int i = 0; i < nest->node[n].operands; i++)
    mark_sources (nest, nest->node[n].operand[i], marked);
}

/* Another function of a counter is data, which vectors compute as it is.  A
 * short period is better unrolled.  */
void
lw_choose_borders (lw_analysis *analysis)
{
  const lw_nest *nest = analysis->nest;
  bool steers[LW_MAX_NODES] = { false };
  for (int a = 0; a < nest->accesses && nest->in_stretches; a++)
    mark_sources (nest, lw_access_node (nest, a)->operand[LW_ADDRESS_OPERAND],
                  steers);
  for (int n = 0; n < nest->nodes && nest->in_stretches; n++)
    if (nest->node[n].operation == LW_ENTRY_TEST)
      mark_sources (nest, n, steers);
  for (int n = 0; n < nest->nodes; n++)
    analysis->may_be_border[n] = nest->in_stretches
                                 && nest->node[n].function >= LW_MINIMUM
                                 && !lw_short_modulus (nest, n)
                                 && (steers[n] || nest->node[n].is_ring
                                     || nest->node[n].operation == LW_BRANCH);
}

static bool
is_modular (const lw_node *node)
{
  return node->function == LW_REMAINDER || node->function == LW_MASK;
}

/* A remainder or a mask that feeds itself is its operand until that wraps.
   Any other goes on from its own first value.  */
static bool
has_own_start (const lw_node *node)
{
  return is_modular (node) && !node->is_ring;
}

lw_value
lw_border_value (const lw_analysis *analysis, int n)
{
  const lw_node *node = &analysis->nest->node[n];
  lw_value v = analysis->value[node->operand[0]];
  v.assumed = false;
  if (!lw_poly_known (&v.poly)
      || !lw_is_invariant (lw_poly_of (analysis, node->operand[1]))
      || (has_own_start (node) && node->may_trap && !analysis->foreseeable[n]))
    v.poly = lw_poly_unknown ();
  else if (node->function == LW_TRUTH)
    v = (lw_value){ .poly = lw_poly_constant (node->constant), .exact = true };
  else if (node->function == LW_EITHER_WAY)
    v = (lw_value){ .poly = lw_poly_symbol (LW_NODE_SYMBOL + n),
                    .exact = true };
  else if (has_own_start (node))
    v = (lw_value){ .poly = lw_poly_add (lw_poly_symbol (LW_NODE_SYMBOL + n),
                                         lw_poly_reduce (lw_advance (&v.poly),
                                                         node->type.width)),
                    .exact = true };
  return v;
}

bool
lw_is_border (const lw_analysis *analysis, int n)
{
  if (!analysis->may_be_border[n])
    return analysis->nest->in_stretches && lw_is_check (analysis, n);
  if (analysis->nest->node[n].operation != LW_BRANCH)
    return lw_is_recurrence (analysis, n);
  lw_value answer = lw_border_value (analysis, n);
  return lw_poly_known (&answer.poly);
}

/* The constant by which P advances in TYPE, or 0 if there is none.  */
static int64_t
step_of (const lw_poly *p, lw_scalar type)
{
  lw_poly stride = lw_poly_reduce (lw_stride (p, 0), type.width);
  int64_t step = lw_poly_constant_term (&stride);
  int64_t least = lw_scalar_range ((lw_scalar){ type.width, true, false }).low;
  return lw_poly_is_constant (&stride) && step != least ? step : 0;
}

/* Whether A is never above B, which both have passed their first tests.  */
static bool
is_tighter (const lw_bounds *bounds, const lw_limit *a, const lw_limit *b)
{
  lw_scalar type = { (uint8_t) a->width, false, false };
  if (a->width != b->width || a->step != b->step)
    return false;
  return lw_poly_congruent (&a->distance, &b->distance, a->width)
         || (lw_proved_to_fit (bounds, &a->distance, type)
             && lw_proved_to_fit (bounds, &b->distance, type)
             && lw_proved_nonnegative (
                 bounds, lw_poly_subtract (b->distance, a->distance)));
}

/* Ends the stretch before a value of TYPE has moved more than DISTANCE, at
   STEP a trip.  */
static bool
add_limit (lw_analysis *analysis, lw_poly distance, lw_scalar type,
           int64_t step)
{
  const lw_nest *nest = analysis->nest;
  const lw_bounds *bounds = &analysis->guard.bounds;
  lw_stretch *stretch = &analysis->stretch;
  lw_limit added = { distance, type.width, step < 0 ? -step : step };
  if (!lw_poly_known (&distance) || type.width > nest->address_width
      || ((added.step & (added.step - 1)) != 0
          && type.width > nest->divide_width))
    return false;

  int kept = 0;
  for (int i = 0; i < stretch->limits; i++)
    if (is_tighter (bounds, &stretch->limit[i], &added))
      return true;
  for (int i = 0; i < stretch->limits; i++)
    if (!is_tighter (bounds, &added, &stretch->limit[i]))
      stretch->limit[kept++] = stretch->limit[i];
  stretch->limits = kept;
  if (kept == LW_MAX_LIMITS)
    return false;
  stretch->limit[stretch->limits++] = added;
  return true;
}

/* Ends the stretch before the value of node N wraps.  */
static bool
limit_to_type (lw_analysis *analysis, int n, int64_t step)
{
  const lw_node *node = &analysis->nest->node[n];
  lw_scalar type = node->type;

  /* Each trip computes it, so the program vouches for it.  */
  if (node->always
      && (type.is_pointer ? analysis->nest->pointers_never_wrap
                          : analysis->value[n].exact))
    {
      lw_poly stride = lw_stride (lw_poly_of (analysis, n), 0);
      if (type.is_pointer
          || (lw_poly_is_constant (&stride)
              && lw_poly_constant_term (&stride) == step))
        return true;
    }
  lw_interval range = lw_scalar_range (type);
  int64_t top = type.width == 64 && !type.is_signed ? -1 : range.high;
  lw_poly first = lw_at_start (lw_poly_of (analysis, n));

  /* Modulo the width, the least value is one more than the greatest.  */
  lw_poly up = lw_poly_subtract (lw_poly_constant (top), first);
  return add_limit (
      analysis, step > 0 ? up : lw_poly_offset (lw_poly_scale (up, -1), -1),
      type, step);
}

static bool
is_upper_limit (lw_comparison comparison)
{
  return comparison == LW_LESS || comparison == LW_AT_MOST;
}

/* Whether the value FIRST of TYPE, which rises, may be a negative number that
   has wrapped, as in the test (unsigned) (x - 1) < n.  */
static bool
may_start_wrapped (const lw_poly *first, lw_scalar type)
{
  return !type.is_signed && !type.is_pointer
         && (lw_poly_constant_term (first) < 0
             || !lw_poly_only_symbol (first));
}

/* Tests the first values of RELATION, for the border N.  If it fails now but
   MAY_PASS in a later trip, the guard is to be tried again.  */
static bool
demand_first (lw_analysis *analysis, int n, lw_relation relation,
              bool may_pass)
{
  relation.left = lw_at_start (&relation.left);
  relation.right = lw_at_start (&relation.right);
  bool again = (may_pass || analysis->stretch.has_ring)
               && !analysis->nest->node[n].fails_by_exit;
  return lw_demand (&analysis->guard, relation,
                    again ? LW_FOR_BORDER : LW_FOR_ENTRY);
}

/* Notes that a border holds once a value of TYPE has moved by GAP.  */
static void
note_wait (lw_analysis *analysis, lw_poly gap, lw_scalar type, int64_t step)
{
  lw_stretch *stretch = &analysis->stretch;
  gap = lw_poly_reduce (gap, type.width);
  if (!stretch->wait.step && !stretch->has_ring
      && lw_bounds_of (&analysis->guard.bounds, &gap).high > NEAR_BORDER)
    stretch->wait = (lw_wait){ gap, type.width, step < 0 ? -step : step };
}

/* Ends the stretch before the two sides of RELATION become equal.  */
static bool
keep_different (lw_analysis *analysis, int n, const lw_relation *relation)
{
  lw_poly gap = lw_poly_subtract (relation->left, relation->right);
  int64_t step = step_of (&gap, relation->type);
  lw_poly ahead = lw_poly_scale (lw_at_start (&gap), step > 0 ? -1 : 1);
  return step && demand_first (analysis, n, *relation, true)
         && add_limit (analysis, lw_poly_offset (ahead, -1), relation->type,
                       step);
}

/* Ends the stretch before "COUNTER COMPARISON BOUND" fails.  */
static bool
keep_within (lw_analysis *analysis, int n, int counter,
             lw_comparison comparison, const lw_poly *bound)
{
  const lw_poly *value = lw_poly_of (analysis, counter);
  lw_scalar type = analysis->nest->node[counter].type;
  lw_relation relation = { comparison, type, *value, *bound };
  if (comparison == LW_DIFFERENT)
    return keep_different (analysis, n, &relation);
  int64_t step = step_of (value, type);
  if (comparison == LW_SAME || !step || !lw_is_invariant (bound))
    return false;

  lw_poly first = lw_at_start (value);
  lw_poly ahead
      = lw_poly_scale (lw_poly_subtract (*bound, first), step > 0 ? 1 : -1);
  if (is_upper_limit (comparison) != (step > 0))
    {
      note_wait (analysis, ahead, type, step);
      return demand_first (analysis, n, relation, true)
             && limit_to_type (analysis, counter, step);
    }

  /* As a signed number it has a border at each end, and the one at 0 passes.
   */
  if (step > 0 && !analysis->stretch.has_ring
      && may_start_wrapped (&first, type)
      && !analysis->nest->node[n].fails_by_exit)
    {
      lw_relation natural = { LW_AT_LEAST, type, first, lw_poly_constant (0) };
      natural.type.is_signed = analysis->stretch.spans_zero = true;
      note_wait (analysis, lw_poly_scale (first, -1), type, step);
      if (!demand_first (analysis, n, natural, true))
        return false;
    }
  bool strict = comparison == LW_LESS || comparison == LW_GREATER;
  return demand_first (analysis, n, relation, false)
         && add_limit (analysis, lw_poly_offset (ahead, -strict), type, step);
}

/* Ends the stretch before the comparison N changes its answer.  From beyond
   the bound, the way to it leads round the end of the type.  */
static bool
keep_answer (lw_analysis *analysis, int n)
{
  const lw_node *node = &analysis->nest->node[n];
  int counter = node->operand[0];
  lw_scalar type = analysis->nest->node[counter].type;
  int64_t step = step_of (lw_poly_of (analysis, counter), type);
  lw_poly answer = lw_poly_symbol (LW_NODE_SYMBOL + n);
  if (!step || node->comparison >= LW_SAME
      || lw_ready_stage (&analysis->guard.bounds, &answer) == LW_NEVER)
    return false;

  /* The answer changes between the bound and one of its neighbours.  */
  bool below = node->comparison == LW_LESS || node->comparison == LW_AT_LEAST;
  lw_poly ahead = lw_poly_scale (
      lw_poly_subtract (*lw_poly_of (analysis, node->operand[1]),
                        lw_at_start (lw_poly_of (analysis, counter))),
      step > 0 ? 1 : -1);
  return add_limit (analysis, lw_poly_offset (ahead, -(below == (step > 0))),
                    type, step)
         && limit_to_type (analysis, counter, step);
}

/* The modulus of the remainder N is positive, or its mask is all ones from the
   lowest bit up.  Sets *TOP to the greatest result.  */
static bool
demand_modulus (lw_analysis *analysis, int n, lw_poly *top)
{
  const lw_node *node = &analysis->nest->node[n];
  lw_guard *guard = &analysis->guard;
  lw_poly modulus = *lw_poly_of (analysis, node->operand[1]);
  lw_poly zero = lw_poly_constant (0);
  bool divides = node->function == LW_REMAINDER;
  *top = lw_poly_offset (modulus, -divides);
  if (divides)
    return lw_demand (guard,
                      (lw_relation){ LW_GREATER, node->type, modulus, zero },
                      LW_FOR_ENTRY);
  return (!node->type.is_signed
          || lw_demand (
              guard, (lw_relation){ LW_AT_LEAST, node->type, modulus, zero },
              LW_FOR_ENTRY))
         && lw_demand (guard,
                       (lw_relation){ LW_NO_COMMON_BIT, node->type, modulus,
                                      lw_poly_offset (modulus, 1) },
                       LW_FOR_ENTRY);
}

/* Ends the stretch before the remainder or mask N wraps.  */
static bool
keep_in_ring (lw_analysis *analysis, int n)
{
  const lw_node *node = &analysis->nest->node[n];
  int counter = node->operand[0];
  lw_scalar type = node->type;
  lw_poly zero = lw_poly_constant (0), top;
  lw_poly first = lw_at_start (lw_poly_of (analysis, n));
  int64_t step = step_of (lw_poly_of (analysis, counter), type);
  if (!step || !demand_modulus (analysis, n, &top))
    return false;

  /* A remainder has the sign of its operand, and starts afresh if that wraps.
     A mask does neither.  */
  bool whole = node->function == LW_REMAINDER || !has_own_start (node);
  lw_relation not_negative
      = { LW_AT_LEAST, type, *lw_poly_of (analysis, counter), zero };
  if (whole && type.is_signed
      && !demand_first (analysis, n, not_negative, true))
    return false;
  if (!has_own_start (node))
    {
      if (!demand_first (analysis, n,
                         (lw_relation){ LW_AT_MOST, type, first, top }, true))
        return false;
    }
  else if (lw_ready_stage (&analysis->guard.bounds, &first) == LW_NEVER
           || (whole && step > 0 && !limit_to_type (analysis, counter, step)))
    return false;
  else
    lw_learn_nonnegative (&analysis->guard.bounds, first);
  return add_limit (analysis, step > 0 ? lw_poly_subtract (top, first) : first,
                    type, step);
}

static bool
demand_usual_way (lw_analysis *analysis, int n)
{
  const lw_node *node = &analysis->nest->node[n];
  int counter = node->operand[0];
  const lw_poly *bound = lw_poly_of (analysis, node->operand[1]);
  if (is_modular (node))
    return keep_in_ring (analysis, n);
  if (node->function == LW_EITHER_WAY)
    return keep_answer (analysis, n);
  if (node->operation == LW_ENTRY_TEST
      && lw_is_invariant (lw_poly_of (analysis, counter)))
    return keep_within (analysis, n, node->operand[1],
                        lw_mirror (node->comparison),
                        lw_poly_of (analysis, counter));
  return keep_within (analysis, n, counter,
                      node->function == LW_MINIMUM ? LW_AT_MOST
                      : node->function == LW_MAXIMUM
                              || node->function == LW_MAGNITUDE
                          ? LW_AT_LEAST
                          : node->comparison,
                      bound);
}

/* Notes how long a ring is, if the border N shows that by a constant.  */
static void
note_period (lw_analysis *analysis, int n)
{
  const lw_node *node = &analysis->nest->node[n];
  const lw_poly *bound = lw_poly_of (analysis, node->operand[1]);
  int64_t period = lw_poly_constant_term (bound);
  if ((node->is_ring || is_modular (node)) && lw_poly_is_constant (bound)
      && period > 0 && period < analysis->stretch.period)
    analysis->stretch.period = period;
}

bool
lw_demand_border (lw_analysis *analysis, int n)
{
  analysis->stretch.borders++;
  note_period (analysis, n);
  return demand_usual_way (analysis, n);
}

void
lw_start_stretch (lw_analysis *analysis)
{
  const lw_nest *nest = analysis->nest;
  lw_stretch *stretch = &analysis->stretch;
  stretch->borders = stretch->limits = 0;
  stretch->wait.step = 0;
  stretch->period = INT64_MAX;
  stretch->has_ring = stretch->spans_zero = false;
  for (int n = 0; n < nest->nodes && nest->in_stretches; n++)
    stretch->has_ring |= (nest->node[n].is_ring || is_modular (&nest->node[n]))
                         && lw_is_border (analysis, n);
}

bool
lw_end_stretch (lw_analysis *analysis)
{
  lw_bounds *bounds = &analysis->guard.bounds;
  const lw_stretch *stretch = &analysis->stretch;
  lw_symbol *length = &bounds->symbol[LW_STRETCH];
  lw_poly latches = lw_poly_offset (analysis->count[0].whole, -1);
  lw_poly symbol = lw_poly_symbol (LW_STRETCH);
  bool open_ended = analysis->nest->loop[0].open_ended;
  length->ready = open_ended ? 0 : lw_ready_stage (bounds, &latches);
  lw_learn_nonnegative (bounds, lw_poly_subtract (latches, symbol));
  for (int i = 0; i < stretch->limits; i++)
    {
      const lw_limit *limit = &stretch->limit[i];
      lw_scalar type = { (uint8_t) limit->width, false, false };
      int ready = lw_ready_stage (bounds, &limit->distance);
      length->ready = ready > length->ready ? ready : length->ready;
      lw_poly room = lw_proved_to_fit (bounds, &limit->distance, type)
                         ? limit->distance
                     : limit->width < 63
                         ? lw_poly_constant (lw_scalar_range (type).high)
                         : lw_poly_unknown ();
      lw_learn_nonnegative (bounds,
                            lw_poly_add_scaled (&room, -limit->step, &symbol));
    }
  return (open_ended ? stretch->limits : stretch->borders)
         && length->ready != LW_NEVER;
}

/* A header may hold what the trip before has worked out for this one, such as
   the size of a vector.  It is no counter, though its first value is new.  */
bool
lw_is_steady (const lw_analysis *analysis, int n)
{
  const lw_node *node = &analysis->nest->node[n];
  if (!analysis->nest->in_stretches || node->operation != LW_HEADER
      || !node->type.width || !lw_is_invariant (lw_poly_of (analysis, n))
      || !lw_is_invariant (lw_poly_of (analysis, node->operand[1])))
    return false;
  bool source[LW_MAX_NODES] = { false };
  mark_sources (analysis->nest, node->operand[1], source);
  int first = LW_NODE_SYMBOL + node->operand[0];
  return !source[n]
         && !lw_poly_mentions (lw_poly_of (analysis, node->operand[1]), first,
                               first);
}

bool
lw_demand_steady_headers (lw_analysis *analysis)
{
  for (int n = 0; n < analysis->nest->nodes; n++)
    {
      const lw_node *node = &analysis->nest->node[n];
      if (lw_is_steady (analysis, n)
          && !lw_demand (
              &analysis->guard,
              (lw_relation){ LW_SAME, node->type, *lw_poly_of (analysis, n),
                             *lw_poly_of (analysis, node->operand[1]) },
              LW_FOR_RELOAD))
        {
          analysis->left_in_place[n] = true;
          return false;
        }
    }
  return true;
}
