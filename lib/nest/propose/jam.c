/* Outer-loop vectors, by unroll-and-jam: neighbouring rows run at once.

     for (i = 0; i < n; i++)            for (i = 0; i < (n & -2); i += 2)
       {                                  {
         a = 0;                             a = b = 0;
         for (t = 0; t < m; t++)            for (t = 0; t < m; t++)
           a += x[i + t] * h[t];              a += x[i + t] * h[t],
         y[i] = a;                            b += x[i + t + 1] * h[t];
       }                                    y[i] = a, y[i + 1] = b;
                                          }
                                        the last rows as they were

   Each sum keeps its order, and the compiler's SLP vectoriser gives each row a
   lane.  The two are equal when both loops are straight, no value passes from
   one row to the next, and no row stores to what another of its group touches.
 */

#include "lib/nest/analyse/overlap.h"
#include "lib/nest/propose/transformation.h"

enum
{
  /* Two vectors of sums keep an adder busy while each waits for its last
     result, and still leave registers for the operands.  */
  VECTORS_OF_ROWS = 2,

  /* The elements that one row may take of a stream: a stereo or complex pair.
   */
  MAX_FIELDS = 2
};

/* Whether the fast nest makes ACCESS afresh in each trip of OUTER.  */
static bool
is_per_row (const lw_analysis *analysis, int access, int outer)
{
  const lw_nest *nest = analysis->nest;
  int n = nest->access[access].node;
  const lw_cell *cell = lw_cell_of (analysis, n);
  return analysis->kept[n] && lw_contains (nest, outer, nest->node[n].loop)
         && !(cell && cell->scope <= outer && cell->store == LW_NONE);
}

/* The bytes by which ACCESS advances from row to row, if that is a constant
   of at most MAX_FIELDS elements.  */
static bool
row_step (const lw_analysis *analysis, int access, int outer, int64_t *step)
{
  lw_poly stride = lw_stride (lw_address_of (analysis, access), outer);
  int64_t size = analysis->nest->access[access].size;
  *step = lw_poly_constant_term (&stride);
  return analysis->nest->access[access].kind && lw_has_range (analysis, access)
         && lw_poly_is_constant (&stride) && *step >= -size
         && *step <= MAX_FIELDS * size && *step % size == 0;
}

/* How many rows fill the vectors; 0 if the rows do not lie side by side, or
   the leaf stores.  */
static int
count_rows (const lw_analysis *analysis, int leaf)
{
  const lw_nest *nest = analysis->nest;
  int outer = leaf - 1;
  int64_t stored = 0, step;
  bool loads_side_by_side = false;
  for (int a = 0; a < nest->accesses; a++)
    {
      if (!is_per_row (analysis, a, outer))
        continue;
      const lw_cell *cell = lw_cell_of (analysis, nest->access[a].node);
      bool in_leaf = lw_is_in_memory (analysis, a, leaf);
      bool store = lw_is_store (nest, a);
      if (!row_step (analysis, a, outer, &step) || (store && in_leaf)
          || (store && step <= 0) || (cell && cell->scope <= outer))
        return 0;
      stored = store && (!stored || step < stored) ? step : stored;
      loads_side_by_side |= in_leaf && step != 0;
    }
  if (!stored || !loads_side_by_side)
    return 0;

  /* The widest value or stored record decides how many rows fit.  */
  int widest = 1;
  for (int n = 0; n < nest->nodes; n++)
    if (analysis->kept[n] && nest->node[n].loop == leaf
        && nest->node[n].bytes > widest)
      widest = nest->node[n].bytes;
  int64_t rows = VECTORS_OF_ROWS * nest->vector_bytes
                 / (stored > widest ? stored : widest);
  return (rows & (rows - 1)) == 0 && rows > 1 ? (int) rows : 0;
}

/* Whether each row of OUTER has only values of its own, which have vectors and
   which nothing uses after the last row.  */
static bool
rows_stand_alone (const lw_analysis *analysis, int outer)
{
  const lw_nest *nest = analysis->nest;
  for (int n = 0; n < nest->nodes; n++)
    {
      const lw_node *node = &nest->node[n];
      if (!analysis->kept[n])
        continue;
      if ((node->operation == LW_HEADER && node->loop == outer)
          || (node->operation == LW_LEAVE && node->left == outer)
          || (node->loop == outer + 1 && node->scalar_only
              && analysis->varies[n] >> outer & 1)
          || node->differs_in_vectors)
        return false;
    }
  return true;
}

/* Whether STORE, which is OFFSET bytes past OTHER in one row, keeps clear of
   it in all other rows of a group.  Both advance by STEP.  */
static bool
clear_of_other_rows (const lw_nest *nest, int store, int other, int64_t offset,
                     int64_t step, int rows)
{
  for (int lag = 1 - rows; lag < rows; lag++)
    if (lag != 0 && offset - lag * step < nest->access[other].size
        && lag * step - offset < nest->access[store].size)
      return false;
  return true;
}

static lw_verdict
demand_independent_rows (lw_plan *plan, int outer, int rows)
{
  const lw_analysis *analysis = plan->analysis;
  const lw_nest *nest = analysis->nest;
  int class_of[LW_MAX_ACCESSES];
  lw_groups groups;
  for (int a = 0; a < nest->accesses; a++)
    class_of[a] = is_per_row (analysis, a, outer) ? 0 : LW_NONE;
  lw_form_groups (analysis, class_of, &groups);

  lw_pairs tested = { { { 0 } } };
  for (int a = 0; a < nest->accesses; a++)
    for (int b = 0; b < nest->accesses; b++)
      {
        if (class_of[a] == LW_NONE || class_of[b] == LW_NONE
            || !lw_is_store (nest, a) || !lw_conflict (nest, a, b))
          continue;

        /* A store does not move with the leaf, so nor does its neighbour.  */
        int g = groups.group_of[a], h = groups.group_of[b];
        int64_t offset, step;
        row_step (analysis, a, outer, &step);
        if (lw_fixed_offset (analysis, a, b, &offset)
                ? !clear_of_other_rows (nest, a, b, offset, step, rows)
                : lw_is_new_pair (&tested, g, h)
                      && !lw_demand_disjoint (analysis, &plan->pool,
                                              &groups.group[g],
                                              &groups.group[h], outer))
          return lw_verdict_on (LW_ALIAS_OVERLAPS, nest->access[a].node);
      }
  return lw_verdict_on (LW_ACCEPTED, LW_NONE);
}

lw_proposal
lw_propose_jam (lw_plan *plan, int leaf, int variant, const lw_policy *policy)
{
  (void) variant;
  const lw_analysis *analysis = plan->analysis;
  const lw_nest *nest = analysis->nest;
  const lw_body *body = &analysis->body[leaf];
  int outer = leaf - 1;

  /* A sum that may be regrouped has vectors within its row.  */
  if (!policy->outer || !lw_is_only_child (nest, leaf)
      || !lw_is_bare (plan, leaf) || !body->reduces || body->stays_scalar
      || (body->lanes && !body->ordered_sums && policy->use_cost_model)
      || !lw_is_straight (analysis, leaf) || !lw_is_straight (analysis, outer)
      || lw_has_wide_product (analysis, leaf))
    return lw_no_proposal ();
  int rows = count_rows (analysis, leaf);
  if (!rows || !lw_has_rows (analysis, outer, rows)
      || !rows_stand_alone (analysis, outer))
    return lw_no_proposal ();

  int first = plan->pool.tests;
  plan->pool.proofs_only = policy->growth == 0;
  lw_verdict verdict = demand_independent_rows (plan, outer, rows);
  plan->action[leaf].rows = rows;
  plan->action[leaf].overlap_tests = lw_extend_guard (plan, first);
  return (lw_proposal){ true, verdict };
}
