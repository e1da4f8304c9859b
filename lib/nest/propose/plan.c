#include <string.h>

#include "lib/nest/propose/plan.h"

enum
{
  MAX_ZERO_BITS = 10
};

/* Whether the guard holds only tests that skip the one leaf, on values that
   the nest cannot change.  */
static bool
guards_only_entry (const lw_plan *plan)
{
  const lw_nest *nest = plan->analysis->nest;
  if (lw_next_leaf (nest, LW_NONE) != nest->loops - 1 || nest->in_stretches
      || lw_tests_for (plan, &plan->guard, LW_FOR_ENTRY) != plan->guard.count)
    return false;
  for (const lw_node *node = nest->node; node < nest->node + nest->nodes;
       node++)
    if (node->operation == LW_ENTRY_TEST
        && (!node->skips_loop || nest->node[node->operand[0]].loop != LW_NONE
            || nest->node[node->operand[1]].loop != LW_NONE))
      return false;
  return plan->guard.count > 0;
}

static void
copy_bounds (lw_bounds *to, const lw_bounds *from, const lw_nest *nest)
{
  to->facts = from->facts;
  to->relations = from->relations;
  memcpy (to->symbol, from->symbol,
          (LW_NODE_SYMBOL + nest->nodes) * sizeof *to->symbol);
  memcpy (to->fact, from->fact, from->facts * sizeof *to->fact);
  memcpy (to->relation, from->relation,
          from->relations * sizeof *to->relation);
}

static void
copy_guard (lw_guard *to, const lw_guard *from, const lw_nest *nest)
{
  copy_bounds (&to->bounds, &from->bounds, nest);
  to->address_width = from->address_width;
  to->guard_width = from->guard_width;
  to->proofs_only = from->proofs_only;
  to->stage = from->stage;
  to->tests = from->tests;
  memcpy (to->test, from->test, from->tests * sizeof *to->test);
}

void
lw_copy_plan (lw_plan *to, const lw_plan *from)
{
  const lw_nest *nest = from->analysis->nest;
  to->analysis = from->analysis;
  copy_guard (&to->pool, &from->pool, nest);
  to->guard = from->guard;
  memcpy (to->action, from->action, nest->loops * sizeof *to->action);
  to->original_is_idle = from->original_is_idle;
}

void
lw_start_plan (lw_plan *plan, const lw_analysis *analysis)
{
  plan->analysis = analysis;
  copy_guard (&plan->pool, &analysis->guard, analysis->nest);
  plan->guard = lw_tests_since (plan, 0);
  plan->original_is_idle = guards_only_entry (plan);
  for (int loop = 0; loop < LW_MAX_LOOPS; loop++)
    plan->action[loop] = (lw_action){ .merged = loop, .dissolved = loop };
}

lw_tests
lw_tests_since (const lw_plan *plan, int first)
{
  lw_tests tests = { 0 };
  while (first < plan->pool.tests)
    tests.index[tests.count++] = (uint8_t) first++;
  return tests;
}

void
lw_forget_tests (lw_plan *plan)
{
  copy_bounds (&plan->pool.bounds, &plan->analysis->guard.bounds,
               plan->analysis->nest);
}

int
lw_extend_guard (lw_plan *plan, int first)
{
  lw_tests added = lw_tests_since (plan, first);
  for (int i = 0; i < added.count; i++)
    plan->guard.index[plan->guard.count++] = added.index[i];
  plan->original_is_idle = false;
  lw_forget_tests (plan);
  return lw_tests_for (plan, &added, LW_FOR_OVERLAP);
}

lw_poly
lw_in_row (const lw_poly *p, int loop, int rows, int row)
{
  lw_poly trip = lw_poly_offset (
      lw_poly_scale (lw_poly_symbol (LW_TRIP + loop), rows), row);
  return lw_poly_substitute (p, LW_TRIP + loop, &trip);
}

bool
lw_has_rows (const lw_analysis *analysis, int loop, int rows)
{
  for (int n = 0; n < analysis->nest->nodes; n++)
    for (int row = 0; row < rows && lw_is_recurrence (analysis, n)
                      && analysis->varies[n] >> loop & 1;
         row++)
      {
        lw_poly value = lw_in_row (lw_poly_of (analysis, n), loop, rows, row);
        if (!lw_poly_known (&value))
          return false;
      }
  return true;
}

int
lw_tests_for (const lw_plan *plan, const lw_tests *tests, lw_purpose purpose)
{
  int count = 0;
  for (int i = 0; i < tests->count; i++)
    count += lw_test_in (plan, tests, i)->purpose == purpose;
  return count;
}

lw_poly
lw_in_last_row_of (const lw_analysis *analysis, lw_poly p, int merged,
                   int leaf)
{
  for (int loop = merged; loop < leaf; loop++)
    {
      lw_poly last = lw_poly_offset (analysis->count[loop].trips, -1);
      p = lw_poly_substitute (&p, LW_TRIP + loop, &last);
    }
  return p;
}

lw_poly
lw_in_last_row (const lw_plan *plan, lw_poly p)
{
  LW_FOR_EACH_LEAF (leaf, plan->analysis->nest)
    p = lw_in_last_row_of (plan->analysis, p, plan->action[leaf].merged, leaf);
  return p;
}

lw_poly
lw_total_trips (const lw_analysis *analysis, int outer, int leaf)
{
  lw_poly total = lw_poly_constant (1);
  for (int loop = outer; loop <= leaf; loop++)
    if (lw_contains (analysis->nest, loop, leaf))
      total = lw_poly_multiply (total, analysis->count[loop].trips);
  return total;
}

/* How many of the lowest bits of P are 0, up to MOST.  */
static int
zero_bits (const lw_analysis *analysis, const lw_poly *p, int most)
{
  for (int i = 0; i < p->terms; i++)
    {
      int bits = __builtin_ctzll ((uint64_t) p->term[i].factor);
      for (lw_monomial m = p->term[i].monomial; m; m = lw_other_symbols (m))
        {
          int n = lw_first_symbol (m) - LW_NODE_SYMBOL;
          if (n >= 0 && lw_is_used (analysis, n))
            bits += analysis->nest->node[n].zero_bits;
        }
      most = bits < most ? bits : most;
    }
  return most;
}

int
lw_known_multiple (const lw_plan *plan, int leaf)
{
  int bits = 0;
  for (int loop = plan->action[leaf].dissolved; loop <= leaf; loop++)
    {
      const lw_count *count = &plan->analysis->count[loop];
      bits += lw_poly_known (&count->modular)
                  ? zero_bits (plan->analysis, &count->modular, count->width)
                  : zero_bits (plan->analysis, &count->trips, MAX_ZERO_BITS);
    }
  return 1 << (bits < MAX_ZERO_BITS ? bits : MAX_ZERO_BITS);
}

bool
lw_fills_whole_vectors (const lw_plan *plan, int leaf)
{
  int lanes = plan->action[leaf].lanes;
  return lanes && lw_known_multiple (plan, leaf) % lanes == 0;
}
