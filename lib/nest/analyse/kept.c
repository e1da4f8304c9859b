/* Which nodes the fast nest still has to run, and with which loops they vary.
 */

#include "lib/nest/analyse/analysis.h"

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
keep (lw_analysis *analysis, int n)
{
  if (analysis->kept[n] || lw_is_recurrence (analysis, n))
    return;
  analysis->kept[n] = true;
  unsigned needed = lw_needed_operands (analysis, n);
  for (int i = 0; needed >> i; i++)
    if (needed >> i & 1)
      keep (analysis, analysis->nest->node[n].operand[i]);
}

bool
lw_is_tallied_ahead (const lw_analysis *analysis, int n)
{
  const lw_nest *nest = analysis->nest;
  const lw_node *node = &nest->node[n];
  if (!node->is_tally || !node->always || node->certain_from != 0)
    return false;
  for (int i = 0; i < node->operands; i++)
    if (!lw_is_recurrence (analysis, node->operand[i])
        || lw_varies_from (lw_poly_of (analysis, node->operand[i]), 0))
      return false;
  for (int loop = node->loop; loop != LW_NONE; loop = nest->loop[loop].parent)
    if (nest->loop[loop].exits != 1 || !nest->loop[loop].exits_at_latch)
      return false;
  return true;
}

static bool
has_effect (const lw_analysis *analysis, int n)
{
  const lw_node *node = &analysis->nest->node[n];
  return node->operation == LW_STORE
         || (node->operation == LW_INTRINSIC
             && !lw_is_tallied_ahead (analysis, n))
         || node->operation == LW_BRANCH || node->operation == LW_RESULT
         || (node->operation == LW_HEADER && analysis->nest->in_stretches)
         || (node->operation == LW_EXIT_TEST
             && analysis->count[node->loop].test != n);
}

static lw_loop_set
varying_loops (const lw_analysis *analysis, int n)
{
  const lw_node *node = &analysis->nest->node[n];
  lw_loop_set loops = 0;
  if (lw_is_recurrence (analysis, n))
    {
      for (int loop = 0; loop <= node->loop; loop++)
        if (lw_poly_mentions (lw_poly_of (analysis, n), LW_TRIP + loop,
                              LW_TRIP + loop))
          loops |= 1u << loop;
      return loops;
    }

  const lw_cell *cell
      = node->operation == LW_LOAD ? lw_cell_of (analysis, n) : 0;
  if (cell && cell->store == LW_NONE)
    return lw_path_to (analysis->nest,
                       analysis->nest->loop[cell->scope].parent);
  if (!lw_is_pure (node))
    return lw_path_to (analysis->nest, node->loop);
  for (int i = 0; i < node->operands; i++)
    loops |= analysis->varies[node->operand[i]];
  return loops;
}

/* Whether a loop that exits at its latch has work after its exit after all. */
static bool
is_kept_after_exit (const lw_analysis *analysis)
{
  const lw_nest *nest = analysis->nest;
  for (int n = 0; n < nest->nodes; n++)
    {
      int loop = nest->node[n].loop;
      if (analysis->kept[n] && loop != LW_NONE
          && nest->loop[loop].exits_at_latch && n > analysis->count[loop].test)
        return true;
    }
  return false;
}

/* Whether NODE loads from a fixed place outside an object.  The original may
   have had a choice of pointers there, and so not have been misjudged.  */
static bool
misses_its_object (const lw_analysis *analysis, const lw_node *node)
{
  return node->operation == LW_LOAD
         && lw_overruns_object (analysis,
                                lw_address_of (analysis, node->access),
                                analysis->nest->access[node->access].size);
}

/* A node that the compiler might run where the program does not, once it is
   part of the fast nest; or LW_NONE.  */
static int
exposed_node (const lw_analysis *analysis)
{
  const lw_nest *nest = analysis->nest;
  for (int n = 0; n < nest->nodes; n++)
    {
      const lw_node *node = &nest->node[n];
      if (node->raises_in_vectors && analysis->kept[n])
        return n;
      if (node->misjudged && analysis->kept[n] && node->loop != LW_NONE
          && (!node->always
              || (node->certain_from != 0
                  && !(analysis->varies[n] >> node->loop))))
        return n;
      if (node->loop != LW_NONE
          && (misses_its_object (analysis, node)
              || (node->misjudged && nest->settles_choices
                  && !analysis->varies[n])))
        return n;
    }
  return LW_NONE;
}

bool
lw_needs_load (const lw_analysis *analysis, int cell)
{
  const lw_nest *nest = analysis->nest;
  const lw_cell *c = &analysis->cell[cell];
  if (lw_is_store (nest, c->first)
      && lw_access_node (nest, c->first)->certain_from <= c->scope)
    return false;
  for (int a = 0; a < nest->accesses; a++)
    if (analysis->cell_of[a] == cell && !lw_is_store (nest, a)
        && analysis->kept[nest->access[a].node])
      return true;
  return false;
}

lw_verdict
lw_find_kept (lw_analysis *analysis)
{
  int nodes = analysis->nest->nodes;
  for (int n = 0; n < nodes; n++)
    {
      analysis->kept[n] = analysis->periodic[n] = false;
      analysis->varies[n] = varying_loops (analysis, n);
    }
  for (int n = 0; n < nodes; n++)
    if (has_effect (analysis, n))
      keep (analysis, n);

  if (is_kept_after_exit (analysis))
    return lw_verdict_on (LW_NEST_LATE_CHECK, LW_NONE);
  int exposed = exposed_node (analysis);
  return lw_verdict_on (exposed == LW_NONE ? LW_ACCEPTED : LW_NEST_MISJUDGED,
                        exposed);
}
