/* Flattening: a loop joins the loop inside it.

     for (y = 0; y < h; y++)                 for (t = 0; t < h * w; t++)
       for (x = 0; x < w; x++)                 sum += p[t];
         sum += p[y * pitch + x];

   The two are equal when each varying value that the body uses either has
   outer stride == inner count * inner stride (here, pitch == w), or is carried
   unchanged from the end of one row to the start of the next (sum); when
   nothing between the levels has to run once for each row; and when the
   product of the counts fits.

   A condition that is not proved costs no copy of the nest.  The outer loop
   stays, and runs once over one long row when the condition holds.  */

#include "lib/nest/propose/plan.h"

static const lw_verdict accepted = { LW_ACCEPTED, LW_NONE };

/* N, seen through the ends of the loops that it has left.  */
static int
origin (const lw_nest *nest, int n)
{
  while (nest->node[n].operation == LW_LEAVE)
    n = nest->node[n].operand[0];
  return n;
}

/* Whether LOAD reads a cell that holds LATCH when a row ends, and is all that
   reads it.  */
static bool
reloads (const lw_plan *plan, int load, int latch)
{
  const lw_analysis *analysis = &plan->analysis;
  const lw_nest *nest = analysis->nest;
  const lw_cell *cell = lw_cell_of (analysis, load);
  if (!cell || cell->store == LW_NONE)
    return false;
  for (int a = 0; a < nest->accesses; a++)
    if (analysis->cell_of[a] == cell - analysis->cell && a != cell->store
        && nest->access[a].node != load)
      return false;
  const lw_node *store = lw_access_node (nest, cell->store);
  return nest->access[cell->store].node > load
         && store->loop >= nest->node[load].loop
         && origin (nest, store->operand[LW_STORED_OPERAND]) == latch;
}

/* Whether the header N starts each row with what it ended the last one with.
 */
static bool
is_carried (const lw_plan *plan, int n)
{
  const lw_nest *nest = plan->analysis.nest;
  const lw_node *header = &nest->node[n];
  int first = header->operand[0], latch = origin (nest, header->operand[1]);
  if (!plan->kept[first] || nest->node[first].loop != header->loop - 1
      || lw_is_recurrence (&plan->analysis, latch)
      || nest->node[latch].loop != lw_innermost (nest))
    return false;
  if (nest->node[first].operation == LW_LOAD)
    return reloads (plan, first, latch);
  return nest->node[first].operation == LW_HEADER
         && origin (nest, nest->node[first].operand[1]) == latch;
}

/* Whether N, between the levels, has a value that is right only in the first
   row once they are joined.  */
static bool
is_row_start (const lw_plan *plan, int n)
{
  const lw_node *node = &plan->analysis.nest->node[n];
  const lw_cell *cell
      = node->operation == LW_LOAD ? lw_cell_of (&plan->analysis, n) : 0;
  return node->operation == LW_HEADER || (cell && cell->store != LW_NONE);
}

/* A store between the levels is dropped from all rows but the last.  */
static bool
only_last_store_matters (const lw_plan *plan, int store)
{
  const lw_analysis *analysis = &plan->analysis;
  const lw_nest *nest = analysis->nest;
  const lw_cell *cell = lw_cell_of (analysis, store);
  bool read_by_body = false, all_always = true;
  for (int a = 0; a < nest->accesses; a++)
    if (analysis->cell_of[a] == cell - analysis->cell)
      {
        const lw_node *node = lw_access_node (nest, a);
        all_always &= node->always || !lw_is_store (nest, a);
        read_by_body |= !lw_is_store (nest, a)
                        && plan->kept[nest->access[a].node]
                        && node->loop == lw_innermost (nest);
      }
  return all_always && !read_by_body;
}

/* Checks the kept node N between LOOP and the innermost loop, and adds what
   it costs to *WORK.  */
static lw_refusal
check_between (const lw_plan *plan, int n, int loop, int *work)
{
  const lw_node *node = &plan->analysis.nest->node[n];
  switch (node->operation)
    {
    case LW_HEADER:
    case LW_LEAVE:
      return LW_ACCEPTED;
    case LW_LOAD:
      return lw_cell_of (&plan->analysis, n) ? LW_ACCEPTED
                                             : LW_FLATTEN_BETWEEN;
    case LW_STORE:
      return lw_cell_of (&plan->analysis, n)
                     && only_last_store_matters (plan, n)
                 ? LW_ACCEPTED
                 : LW_FLATTEN_BETWEEN;
    default:
      ++*work;
      return node->operation > LW_PARTS
                     || (node->may_trap && plan->varies[n] >> loop)
                 ? LW_FLATTEN_BETWEEN
                 : LW_ACCEPTED;
    }
}

static lw_poly
in_last_row (const lw_plan *plan, lw_poly p, int merged)
{
  for (int loop = merged; loop < lw_innermost (plan->analysis.nest); loop++)
    {
      lw_poly last = lw_poly_offset (plan->analysis.count[loop].trips, -1);
      p = lw_poly_substitute (&p, LW_TRIP + loop, &last);
    }
  return p;
}

/* Checks the operand INDEX of the kept node USER.  */
static lw_verdict
check_use (const lw_plan *plan, int user, int index, int loop)
{
  const lw_nest *nest = plan->analysis.nest;
  const lw_node *node = &nest->node[user];
  int operand = node->operand[index], innermost = lw_innermost (nest);
  if (!plan->kept[operand])
    {
      lw_poly last
          = in_last_row (plan, *lw_poly_of (&plan->analysis, operand), loop);
      return node->loop == innermost || lw_poly_known (&last)
                 ? accepted
                 : lw_verdict_on (LW_FLATTEN_BETWEEN, operand);
    }
  if (nest->node[operand].loop < loop || nest->node[operand].loop == innermost)
    return accepted;
  if (node->operation == LW_HEADER && index == 0)
    return accepted;
  if (is_row_start (plan, operand)
      || (node->loop == innermost && plan->varies[operand] >> loop))
    return lw_verdict_on (LW_FLATTEN_BETWEEN, operand);
  return accepted;
}

/* Whether the header N, between the levels, is only handed to an inner one. */
static bool
is_handed_on (const lw_plan *plan, int n)
{
  const lw_nest *nest = plan->analysis.nest;
  for (int inner = n + 1; inner < nest->nodes; inner++)
    if (plan->kept[inner] && nest->node[inner].operation == LW_HEADER
        && nest->node[inner].operand[0] == n)
      return true;
  return false;
}

/* Whether the nodes that are not recurrences let LOOP join.  */
static lw_verdict
check_kept (const lw_plan *plan, int loop, const lw_policy *policy)
{
  const lw_analysis *analysis = &plan->analysis;
  const lw_nest *nest = analysis->nest;
  int innermost = lw_innermost (nest), work = 0;
  for (const lw_cell *cell = analysis->cell;
       cell < analysis->cell + analysis->cells; cell++)
    if (cell->scope > loop)
      return lw_verdict_on (LW_FLATTEN_GAPS, nest->access[cell->first].node);

  for (int n = 0; n < nest->nodes; n++)
    {
      const lw_node *node = &nest->node[n];
      if (!plan->kept[n])
        continue;
      bool between = node->loop >= loop && node->loop < innermost;
      if (node->operation == LW_HEADER && node->loop > loop
          && !is_carried (plan, n))
        return lw_verdict_on (LW_FLATTEN_RESTARTS, n);
      if (between
          && (check_between (plan, n, loop, &work)
              || (node->operation == LW_HEADER && !is_handed_on (plan, n))))
        return lw_verdict_on (LW_FLATTEN_BETWEEN, n);

      /* A final value with no formula would be read from the joined loop.  */
      if (node->operation == LW_LEAVE && node->loop + 1 >= loop
          && lw_is_recurrence (analysis, node->operand[0]))
        return lw_verdict_on (LW_FLATTEN_RESTARTS, node->operand[0]);

      unsigned needed = lw_needed_operands (analysis, n);
      for (int i = 0; needed >> i; i++)
        if (needed >> i & 1 && check_use (plan, n, i, loop).why)
          return check_use (plan, n, i, loop);
    }
  return work > policy->flatten_cost && !policy->must_flatten
                 && policy->use_cost_model
             ? lw_verdict_on (LW_FLATTEN_COST, LW_NONE)
             : accepted;
}

/* Whether rows that are OUTER apart could well be made of elements that are
   INNER apart.  Columns, repeated rows and sliding windows are not.  */
static bool
could_be_rows (const lw_poly *outer, const lw_poly *inner)
{
  if (outer->terms <= 0 || inner->terms <= 0)
    return false;
  if (!lw_poly_is_constant (outer))
    return true;
  int64_t row = lw_poly_constant_term (outer);
  return lw_poly_is_constant (inner) && row != INT64_MIN
         && row / lw_poly_constant_term (inner) > 1;
}

static bool
is_one (const lw_poly *p)
{
  return lw_poly_is_constant (p) && lw_poly_constant_term (p) == 1;
}

/* Asks that the recurrence N goes on from one row of LOOP to the next.  */
static bool
demand_continuous (lw_plan *plan, int n, int loop, const lw_policy *policy)
{
  lw_analysis *analysis = &plan->analysis;
  const lw_count *row = &analysis->count[loop + 1];
  int width = analysis->nest->node[n].type.width;
  lw_poly outer = lw_stride (lw_poly_of (analysis, n), loop);
  lw_poly inner = lw_stride (lw_poly_of (analysis, n), loop + 1);
  lw_poly length = lw_poly_multiply (inner, row->trips);
  lw_poly modular = lw_poly_multiply (inner, row->modular);
  if (lw_poly_congruent (&outer, &length, width)
      || (width <= row->width && lw_poly_congruent (&outer, &modular, width)))
    return true;

  /* Some tests would seldom hold: a block of fixed width is cut from a wider
     image, and a dimension between two others is rarely 1.  */
  bool choosy = policy->use_cost_model && !policy->must_flatten;
  if ((choosy && lw_poly_is_constant (&row->trips))
      || !could_be_rows (&outer, &inner))
    return false;
  lw_poly gap = lw_poly_primitive (lw_poly_subtract (outer, length));
  lw_poly more = lw_poly_positive_part (&gap);
  lw_poly less = lw_poly_subtract (more, gap);
  if (choosy && (is_one (&more) || is_one (&less)))
    return false;
  lw_relation relation
      = { LW_SAME, { (uint8_t) width, true, false }, more, less };
  return lw_demand (&analysis->guard, relation, LW_FOR_STRIDE);
}

static lw_verdict
demand_recurrences (lw_plan *plan, int loop, const lw_policy *policy)
{
  const lw_analysis *analysis = &plan->analysis;
  const lw_nest *nest = analysis->nest;
  for (int n = 0; n < nest->nodes; n++)
    {
      const lw_node *node = &nest->node[n];
      if (!plan->kept[n] || node->loop != lw_innermost (nest))
        continue;
      bool memory = node->operation == LW_LOAD || node->operation == LW_STORE;
      unsigned needed = lw_needed_operands (analysis, n);
      for (int i = 0; needed >> i; i++)
        if (needed >> i & 1 && lw_is_recurrence (analysis, node->operand[i])
            && !demand_continuous (plan, node->operand[i], loop, policy))
          return memory && i == LW_ADDRESS_OPERAND
                     ? lw_verdict_on (LW_FLATTEN_GAPS, n)
                     : lw_verdict_on (LW_FLATTEN_INDEX, node->operand[i]);
    }
  return accepted;
}

lw_poly
lw_total_trips (const lw_plan *plan, int loop)
{
  lw_poly total = lw_poly_constant (1);
  for (; loop < plan->analysis.nest->loops; loop++)
    total = lw_poly_multiply (total, plan->analysis.count[loop].trips);
  return total;
}

/* Whether each trip touches a new address: no object has room for more trips
   than an address can count.  */
static bool
walks_an_object (const lw_plan *plan)
{
  const lw_nest *nest = plan->analysis.nest;
  for (int a = 0; a < nest->accesses && nest->pointers_never_wrap; a++)
    {
      const lw_node *node = lw_access_node (nest, a);
      lw_poly stride = lw_stride (lw_address_of (&plan->analysis, a),
                                  lw_innermost (nest));
      int64_t size = nest->access[a].size,
              step = lw_poly_constant_term (&stride);
      if (plan->kept[nest->access[a].node] && node->loop == lw_innermost (nest)
          && node->always && lw_poly_is_constant (&stride) && size > 0
          && (step == size || step == -size))
        return true;
    }
  return false;
}

static bool
demand_total_fits (lw_plan *plan, int loop)
{
  lw_guard *guard = &plan->analysis.guard;
  lw_poly total = lw_total_trips (plan, loop);
  lw_scalar counter = { (uint8_t) guard->address_width, false, false };
  return lw_poly_known (&total)
         && (walks_an_object (plan)
             || lw_proved_to_fit (&guard->bounds, &total, counter)
             || lw_demand_modest (guard, total, LW_FOR_TOTAL));
}

static lw_verdict
join_level (lw_plan *plan, int loop, const lw_policy *policy)
{
  const lw_nest *nest = plan->analysis.nest;
  if (!nest->loop[loop].exits_at_latch || !nest->loop[loop + 1].exits_at_latch)
    return lw_verdict_on (LW_FLATTEN_EARLY_EXIT, LW_NONE);
  lw_verdict verdict = check_kept (plan, loop, policy);
  if (!verdict.why)
    verdict = demand_recurrences (plan, loop, policy);
  if (verdict.why)
    return verdict;
  if (!demand_total_fits (plan, loop))
    return lw_verdict_on (LW_FLATTEN_TOTAL, LW_NONE);
  bool needs_tests = plan->analysis.guard.tests > plan->join[loop].first;
  return lw_verdict_on (lw_weigh_flattening (plan, policy, needs_tests),
                        LW_NONE);
}

lw_verdict
lw_flatten (lw_plan *plan, const lw_policy *policy)
{
  lw_guard *guard = &plan->analysis.guard;
  lw_verdict verdict = accepted;
  for (int loop = plan->merged - 1; loop >= 0; loop--)
    {
      plan->join[loop].first = guard->tests;
      verdict = join_level (plan, loop, policy);
      if (verdict.why)
        {
          guard->tests = plan->join[loop].first;
          break;
        }
      plan->join[loop].end = guard->tests;
      if (plan->dissolved == loop + 1 && lw_no_tests (plan->join[loop]))
        plan->dissolved = loop;
      plan->merged = loop;
    }
  return verdict;
}

lw_poly
lw_in_last_row (const lw_plan *plan, lw_poly p)
{
  return in_last_row (plan, p, plan->merged);
}
