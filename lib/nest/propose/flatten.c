/* Flattening: a loop joins the loop inside it.

     for (y = 0; y < h; y++)                 for (t = 0; t < h * w; t++)
       for (x = 0; x < w; x++)                 sum += p[t];
         sum += p[y * pitch + x];

   The two are equal when each varying value that the body uses either has
   outer stride == inner count * inner stride (here, pitch == w), or is carried
   unchanged from the end of one row to the start of the next (sum); when
   nothing between the loops has to run once for each row; and when the
   product of the counts fits.

   A condition that is not proved costs no copy of the nest.  The outer loop
   stays, and runs once over one long row when the condition holds.

   Variant K joins a leaf with K + 1 loops around it.  */

#include "lib/nest/propose/transformation.h"

/* A leaf, with the loops around it that hold nothing else.  */
typedef struct chain
{
  const lw_analysis *analysis;
  const lw_policy *policy;
  lw_guard *pool;
  int leaf;
} chain;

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
reloads (const chain *c, int load, int latch)
{
  const lw_analysis *analysis = c->analysis;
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
         && lw_contains (nest, nest->node[load].loop, store->loop)
         && origin (nest, store->operand[LW_STORED_OPERAND]) == latch;
}

/* Whether the header N starts each row with what it ended the last one with.
 */
static bool
is_carried (const chain *c, int n)
{
  const lw_nest *nest = c->analysis->nest;
  const lw_node *header = &nest->node[n];
  int first = header->operand[0], latch = origin (nest, header->operand[1]);
  if (!c->analysis->kept[first] || nest->node[first].loop != header->loop - 1
      || lw_is_recurrence (c->analysis, latch)
      || nest->node[latch].loop != c->leaf)
    return false;
  if (nest->node[first].operation == LW_LOAD)
    return reloads (c, first, latch);
  return nest->node[first].operation == LW_HEADER
         && origin (nest, nest->node[first].operand[1]) == latch;
}

/* Whether N, between the loops, has a value that is right only in the first
   row once they are joined.  */
static bool
is_row_start (const chain *c, int n)
{
  const lw_node *node = &c->analysis->nest->node[n];
  const lw_cell *cell
      = node->operation == LW_LOAD ? lw_cell_of (c->analysis, n) : 0;
  return node->operation == LW_HEADER || (cell && cell->store != LW_NONE);
}

/* A store between the loops is dropped from all rows but the last.  */
static bool
only_last_store_matters (const chain *c, int store)
{
  const lw_analysis *analysis = c->analysis;
  const lw_nest *nest = analysis->nest;
  const lw_cell *cell = lw_cell_of (analysis, store);
  bool read_by_body = false, all_always = true;
  for (int a = 0; a < nest->accesses; a++)
    if (analysis->cell_of[a] == cell - analysis->cell)
      {
        const lw_node *node = lw_access_node (nest, a);
        all_always &= node->always || !lw_is_store (nest, a);
        read_by_body |= !lw_is_store (nest, a)
                        && c->analysis->kept[nest->access[a].node]
                        && node->loop == c->leaf;
      }
  return all_always && !read_by_body;
}

/* Checks the kept node N between LOOP and the leaf, and adds what
   it costs to *WORK.  */
static lw_refusal
check_between (const chain *c, int n, int loop, int *work)
{
  const lw_node *node = &c->analysis->nest->node[n];
  switch (node->operation)
    {
    case LW_HEADER:
    case LW_LEAVE:
      return LW_ACCEPTED;
    case LW_LOAD:
      return lw_cell_of (c->analysis, n) ? LW_ACCEPTED : LW_FLATTEN_BETWEEN;
    case LW_STORE:
      return lw_cell_of (c->analysis, n) && only_last_store_matters (c, n)
                 ? LW_ACCEPTED
                 : LW_FLATTEN_BETWEEN;
    default:
      ++*work;
      return !lw_is_pure (node)
                     || (node->may_trap && c->analysis->varies[n] >> loop)
                 ? LW_FLATTEN_BETWEEN
                 : LW_ACCEPTED;
    }
}

/* Checks the operand INDEX of the kept node USER.  */
static lw_verdict
check_use (const chain *c, int user, int index, int loop)
{
  const lw_nest *nest = c->analysis->nest;
  const lw_node *node = &nest->node[user];
  int operand = node->operand[index];
  if (!c->analysis->kept[operand])
    {
      lw_poly last = lw_in_last_row_of (
          c->analysis, *lw_poly_of (c->analysis, operand), loop, c->leaf);
      return node->loop == c->leaf || lw_poly_known (&last)
                 ? accepted
                 : lw_verdict_on (LW_FLATTEN_BETWEEN, operand);
    }
  if (!lw_contains (nest, loop, nest->node[operand].loop)
      || nest->node[operand].loop == c->leaf)
    return accepted;
  if (node->operation == LW_HEADER && index == 0)
    return accepted;
  if (is_row_start (c, operand)
      || (node->loop == c->leaf && c->analysis->varies[operand] >> loop))
    return lw_verdict_on (LW_FLATTEN_BETWEEN, operand);
  return accepted;
}

/* Whether the header N, between the loops, is only handed to an inner one. */
static bool
is_handed_on (const chain *c, int n)
{
  const lw_nest *nest = c->analysis->nest;
  for (int inner = n + 1; inner < nest->nodes; inner++)
    if (c->analysis->kept[inner] && nest->node[inner].operation == LW_HEADER
        && nest->node[inner].operand[0] == n)
      return true;
  return false;
}

/* Whether the nodes that are not recurrences let LOOP join.  */
static lw_verdict
check_kept (const chain *c, int loop)
{
  const lw_analysis *analysis = c->analysis;
  const lw_nest *nest = analysis->nest;
  int work = 0;
  for (const lw_cell *cell = analysis->cell;
       cell < analysis->cell + analysis->cells; cell++)
    if (lw_contains (nest, loop + 1, cell->scope))
      return lw_verdict_on (LW_FLATTEN_GAPS, nest->access[cell->first].node);

  for (int n = 0; n < nest->nodes; n++)
    {
      const lw_node *node = &nest->node[n];
      if (!c->analysis->kept[n])
        continue;
      bool between = node->loop >= loop && node->loop < c->leaf;
      if (node->operation == LW_HEADER
          && lw_contains (nest, loop + 1, node->loop) && !is_carried (c, n))
        return lw_verdict_on (LW_FLATTEN_RESTARTS, n);
      if (between
          && (check_between (c, n, loop, &work)
              || (node->operation == LW_HEADER && !is_handed_on (c, n))))
        return lw_verdict_on (LW_FLATTEN_BETWEEN, n);

      /* A final value with no formula would be read from the joined loop.  */
      if (node->operation == LW_LEAVE && lw_contains (nest, loop, node->left)
          && lw_is_recurrence (analysis, node->operand[0]))
        return lw_verdict_on (LW_FLATTEN_RESTARTS, node->operand[0]);

      unsigned needed = lw_needed_operands (analysis, n);
      for (int i = 0; needed >> i; i++)
        if (needed >> i & 1 && check_use (c, n, i, loop).why)
          return check_use (c, n, i, loop);
    }
  return work > c->policy->flatten_cost && !c->policy->must_flatten
                 && c->policy->use_cost_model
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
demand_continuous (const chain *c, int n, int loop)
{
  const lw_analysis *analysis = c->analysis;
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
  bool choosy = c->policy->use_cost_model && !c->policy->must_flatten;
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
  return lw_demand (c->pool, relation, LW_FOR_STRIDE);
}

static lw_verdict
demand_recurrences (const chain *c, int loop)
{
  const lw_analysis *analysis = c->analysis;
  const lw_nest *nest = analysis->nest;
  for (int n = 0; n < nest->nodes; n++)
    {
      const lw_node *node = &nest->node[n];
      if (!c->analysis->kept[n] || node->loop != c->leaf)
        continue;
      unsigned needed = lw_needed_operands (analysis, n);
      for (int i = 0; needed >> i; i++)
        if (needed >> i & 1 && lw_is_recurrence (analysis, node->operand[i])
            && !demand_continuous (c, node->operand[i], loop))
          return lw_is_access (node) && i == LW_ADDRESS_OPERAND
                     ? lw_verdict_on (LW_FLATTEN_GAPS, n)
                     : lw_verdict_on (LW_FLATTEN_INDEX, node->operand[i]);
    }
  return accepted;
}

/* Whether each trip touches a new address: no object has room for more trips
   than an address can count.  */
static bool
walks_an_object (const chain *c)
{
  const lw_nest *nest = c->analysis->nest;
  for (int a = 0; a < nest->accesses && nest->pointers_never_wrap; a++)
    {
      const lw_node *node = lw_access_node (nest, a);
      lw_poly stride = lw_stride (lw_address_of (c->analysis, a), c->leaf);
      int64_t size = nest->access[a].size,
              step = lw_poly_constant_term (&stride);
      if (c->analysis->kept[nest->access[a].node] && node->loop == c->leaf
          && node->always && lw_poly_is_constant (&stride) && size > 0
          && (step == size || step == -size))
        return true;
    }
  return false;
}

static bool
demand_total_fits (const chain *c, int loop)
{
  lw_guard *guard = c->pool;
  lw_poly total = lw_total_trips (c->analysis, loop, c->leaf);
  lw_scalar counter = { (uint8_t) guard->address_width, false, false };
  return lw_poly_known (&total)
         && (walks_an_object (c)
             || lw_proved_to_fit (&guard->bounds, &total, counter)
             || lw_demand_modest (guard, total, LW_FOR_TOTAL));
}

static lw_verdict
join_loop (const chain *c, int loop)
{
  const lw_nest *nest = c->analysis->nest;
  if (!nest->loop[loop].exits_at_latch || !nest->loop[loop + 1].exits_at_latch)
    return lw_verdict_on (LW_FLATTEN_EARLY_EXIT, LW_NONE);
  lw_verdict verdict = check_kept (c, loop);
  if (!verdict.why)
    verdict = demand_recurrences (c, loop);
  if (verdict.why)
    return verdict;
  if (!demand_total_fits (c, loop))
    return lw_verdict_on (LW_FLATTEN_TOTAL, LW_NONE);
  return accepted;
}

lw_proposal
lw_propose_flatten (lw_plan *plan, int leaf, int variant,
                    const lw_policy *policy)
{
  int outer = leaf - 1 - variant;
  for (int loop = leaf; loop > outer; loop--)
    if (!policy->flatten || !lw_is_only_child (plan->analysis->nest, loop))
      return lw_no_proposal ();

  const chain c = { plan->analysis, policy, &plan->pool, leaf };
  lw_action *action = &plan->action[leaf];
  int start = plan->pool.tests;
  plan->pool.proofs_only = policy->growth == 0;
  for (int loop = leaf - 1; loop >= outer; loop--)
    {
      int first = plan->pool.tests;
      lw_verdict verdict = join_loop (&c, loop);
      if (verdict.why)
        return (lw_proposal){ true, verdict };
      action->join[loop] = lw_tests_since (plan, first);
      if (plan->pool.tests == start)
        action->dissolved = loop;
    }
  action->merged = outer;
  lw_forget_tests (plan);
  return lw_proposed ();
}
