/* Cells: locations that move from memory to a register.

     for (i = 0; i < s->n; i++)       n = s->n, sum = s->sum;
       s->sum += s->data[i];          for (i = 0; i < n; i++)
                                        sum += data[i];
                                      s->sum = sum;

   The two are equal when nothing else that the loop does touches a cell that
   it writes, and no other store touches one that it reads.  The load and the
   store are added only where the loop was certain to make them.  */

#include "lib/nest/analyse/overlap.h"

static void
give_up (lw_analysis *analysis, int cell, lw_refusal why, int access)
{
  for (int a = 0; a < analysis->nest->accesses; a++)
    analysis->left_in_memory[a] |= analysis->cell_of[a] == cell;
  if (!analysis->alias.why)
    analysis->alias = lw_verdict_on (why, analysis->nest->access[access].node);
}

/* Makes a cell of ACCESS and its later likes if an inner loop leaves their
   address alone, as with y[i] in a loop over j.  */
static void
find_row_cell (lw_analysis *analysis, int access)
{
  const lw_nest *nest = analysis->nest;
  const lw_node *node = lw_access_node (nest, access);
  int scope = node->certain_from > 1 ? node->certain_from : 1;
  while (scope <= node->loop
         && (!lw_contains (nest, scope, node->loop)
             || lw_varies_from (lw_address_of (analysis, access), scope)))
    scope++;
  if (scope > node->loop)
    return;

  int cell = analysis->cells++;
  analysis->cell[cell]
      = (lw_cell){ access, scope, LW_NONE, { .poly = lw_poly_unknown () } };
  analysis->holds[access] = LW_NONE;
  for (int a = access; a < nest->accesses; a++)
    {
      int64_t offset;
      if (analysis->cell_of[a] == LW_NONE
          && lw_contains (nest, scope, lw_access_node (nest, a)->loop)
          && nest->access[a].kind == nest->access[access].kind
          && lw_fixed_offset (analysis, a, access, &offset) && offset == 0)
        analysis->cell_of[a] = cell;
    }
}

/* Whether moving A, of a cell, past B can matter.  */
static bool
crosses (const lw_analysis *analysis, int a, int b)
{
  int cell = analysis->cell_of[a];
  return cell != LW_NONE && analysis->cell_of[b] != cell
         && lw_contains (analysis->nest, analysis->cell[cell].scope,
                         lw_access_node (analysis->nest, b)->loop)
         && lw_conflict (analysis->nest, a, b);
}

/* Whether A, of a cell, is beyond the help of any test against B.  */
static lw_refusal
hopeless (const lw_analysis *analysis, int a, int b)
{
  const lw_footprint *footprint = analysis->footprint;
  int64_t offset;
  if (!crosses (analysis, a, b))
    return LW_ACCEPTED;
  if (!lw_has_footprint (analysis, b))
    return LW_ALIAS_INDIRECT;
  return lw_footprint_offset (analysis, a, b, &offset)
                 && offset < footprint[b].size && -offset < footprint[a].size
             ? LW_ALIAS_OVERLAPS
             : LW_ACCEPTED;
}

/* Whether a call in the scope of CELL may read it.  */
static bool
is_read_by_call (const lw_nest *nest, const lw_cell *cell)
{
  for (int n = 0; n < nest->nodes; n++)
    if (nest->node[n].reads_memory
        && lw_contains (nest, cell->scope, nest->node[n].loop))
      return true;
  return false;
}

/* Why the store ACCESS cannot wait for the end of its cell's scope.  */
static lw_refusal
judge_store (const lw_analysis *analysis, int access)
{
  const lw_cell *cell = &analysis->cell[analysis->cell_of[access]];
  return cell->store == LW_NONE                   ? LW_ALIAS_CONDITIONAL
         : is_read_by_call (analysis->nest, cell) ? LW_ALIAS_READ_BY_CALL
                                                  : LW_ACCEPTED;
}

bool
lw_settle_cells (lw_analysis *analysis)
{
  const lw_nest *nest = analysis->nest;
  lw_find_footprints (analysis);
  for (int a = 0; a < nest->accesses; a++)
    if (analysis->cell_of[a] == LW_NONE && nest->access[a].kind
        && !analysis->left_in_memory[a] && lw_has_range (analysis, a))
      find_row_cell (analysis, a);

  for (int a = 0; a < nest->accesses; a++)
    if (analysis->cell_of[a] != LW_NONE && lw_is_store (nest, a))
      {
        lw_cell *cell = &analysis->cell[analysis->cell_of[a]];
        if (lw_access_node (nest, a)->certain_from <= cell->scope)
          cell->store = a;
      }

  bool kept = true;
  for (int a = 0; a < nest->accesses; a++)
    {
      int cell = analysis->cell_of[a];
      if (cell == LW_NONE)
        continue;
      lw_refusal why
          = lw_is_store (nest, a) ? judge_store (analysis, a) : LW_ACCEPTED;
      int culprit = a;
      for (int b = 0; b < nest->accesses && !why; b++)
        why = hopeless (analysis, a, culprit = b);
      if (why)
        give_up (analysis, cell, why, culprit);
      kept = kept && !why;
    }
  return kept;
}

static int
scope_of (const lw_analysis *analysis, int access)
{
  int cell = analysis->cell_of[access];
  return cell == LW_NONE ? LW_MAX_LOOPS : analysis->cell[cell].scope;
}

bool
lw_demand_private_cells (lw_analysis *analysis)
{
  const lw_nest *nest = analysis->nest;
  if (analysis->cells == 0)
    return true;
  int class_of[LW_MAX_ACCESSES];
  for (int a = 0; a < nest->accesses; a++)
    class_of[a] = lw_access_node (nest, a)->loop == LW_NONE
                      ? LW_NONE
                      : scope_of (analysis, a);
  lw_groups groups;
  lw_form_groups (analysis, class_of, &groups);

  lw_pairs tested = { { { 0 } } };
  for (int a = 0; a < nest->accesses; a++)
    for (int b = 0; b < nest->accesses; b++)
      {
        int64_t offset;
        if (!crosses (analysis, a, b)
            || lw_footprint_offset (analysis, a, b, &offset))
          continue;
        int g = groups.group_of[a], h = groups.group_of[b];
        int scope = class_of[a] < class_of[b] ? class_of[a] : class_of[b];
        if (lw_is_new_pair (&tested, g, h)
            && !lw_demand_disjoint (analysis, &analysis->guard,
                                    &groups.group[g], &groups.group[h], scope))
          {
            give_up (analysis, analysis->cell_of[a], LW_ALIAS_OVERLAPS, a);
            return false;
          }
      }
  return true;
}
