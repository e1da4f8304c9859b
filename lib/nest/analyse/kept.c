/* Which nodes the fast nest still has to run, and with which loops they vary.
 */

#include "lib/nest/propose/plan.h"

unsigned
lw_needed_operands (const lw_analysis *analysis, int n)
{
  const lw_node *node = &analysis->nest->node[n];
  unsigned all = (1u << node->operands) - 1;
  if (node->operation != LW_LOAD && node->operation != LW_STORE)
    return all;
  unsigned value = all & 1u << LW_STORED_OPERAND;
  if (lw_cell_of (analysis, n))
    return value;
  return value
         | 1u << (lw_is_recurrence (analysis,
                                    node->operand[LW_ADDRESS_OPERAND])
                      ? LW_ADDRESS_OPERAND
                      : LW_PARTS_OPERAND);
}

static void
keep (lw_plan *plan, int n)
{
  if (plan->kept[n] || lw_is_recurrence (&plan->analysis, n))
    return;
  plan->kept[n] = true;
  unsigned needed = lw_needed_operands (&plan->analysis, n);
  for (int i = 0; needed >> i; i++)
    if (needed >> i & 1)
      keep (plan, plan->analysis.nest->node[n].operand[i]);
}

static bool
has_effect (const lw_analysis *analysis, int n)
{
  const lw_node *node = &analysis->nest->node[n];
  return node->operation == LW_STORE || node->operation == LW_BRANCH
         || node->operation == LW_RESULT
         || (node->operation == LW_EXIT_TEST
             && analysis->count[node->loop].test != n);
}

static unsigned
varying_levels (const lw_plan *plan, int n)
{
  const lw_analysis *analysis = &plan->analysis;
  const lw_node *node = &analysis->nest->node[n];
  unsigned levels = 0;
  if (lw_is_recurrence (analysis, n))
    {
      for (int loop = 0; loop <= node->loop; loop++)
        if (lw_poly_mentions (lw_poly_of (analysis, n), LW_TRIP + loop,
                              LW_TRIP + loop))
          levels |= 1u << loop;
      return levels;
    }

  const lw_cell *cell
      = node->operation == LW_LOAD ? lw_cell_of (analysis, n) : 0;
  if (cell && cell->store == LW_NONE)
    return (1u << cell->scope) - 1;
  if (node->operation > LW_PARTS)
    return (1u << (node->loop + 1)) - 1;
  for (int i = 0; i < node->operands; i++)
    levels |= plan->varies[node->operand[i]];
  return levels;
}

void
lw_find_kept (lw_plan *plan)
{
  int nodes = plan->analysis.nest->nodes;
  for (int n = 0; n < nodes; n++)
    {
      plan->kept[n] = false;
      plan->varies[n] = (unsigned char) varying_levels (plan, n);
    }
  for (int n = 0; n < nodes; n++)
    if (has_effect (&plan->analysis, n))
      keep (plan, n);
}

bool
lw_is_kept_after_exit (const lw_plan *plan)
{
  const lw_nest *nest = plan->analysis.nest;
  for (int n = 0; n < nest->nodes; n++)
    {
      int loop = nest->node[n].loop;
      if (plan->kept[n] && loop != LW_NONE && nest->loop[loop].exits_at_latch
          && n > plan->analysis.count[loop].test)
        return true;
    }
  return false;
}

int
lw_exposed_node (const lw_plan *plan)
{
  const lw_nest *nest = plan->analysis.nest;
  for (int n = 0; n < nest->nodes; n++)
    {
      const lw_node *node = &nest->node[n];
      if (node->misjudged && plan->kept[n]
          && (!node->always
              || (node->certain_from != 0
                  && !(plan->varies[n] >> node->loop))))
        return n;
    }
  return LW_NONE;
}

bool
lw_needs_load (const lw_plan *plan, int cell)
{
  const lw_nest *nest = plan->analysis.nest;
  const lw_cell *c = &plan->analysis.cell[cell];
  if (lw_is_store (nest, c->first)
      && lw_access_node (nest, c->first)->certain_from <= c->scope)
    return false;
  for (int a = 0; a < nest->accesses; a++)
    if (plan->analysis.cell_of[a] == cell && !lw_is_store (nest, a)
        && plan->kept[nest->access[a].node])
      return true;
  return false;
}
