/* Loads that a guard can make early only after a test of their own.

     for (i = 0; i < a->size; i++)
       {
         a->data[i]++;
         assert (i < b->size);
         b->data[i]++;
       }

   The program reads b->data only if b->size passes its check, and the first
   store may have changed b->size by then.  So the guard first shows that the
   stores of the first trip keep clear of that load, which is then "cleared".
   Only after that does it know what the program will find there.  */

#include "lib/nest/analyse/overlap.h"

/* Whether a store of the first trip may change what LOAD then reads.  */
static bool
may_precede (const lw_nest *nest, int store, int load)
{
  return store < load && lw_is_store (nest, store)
         && lw_conflict (nest, store, load);
}

bool
lw_is_behind_store (const lw_analysis *analysis, int load)
{
  const lw_nest *nest = analysis->nest;
  for (int a = 0; a < load; a++)
    if (may_precede (nest, a, load)
        && !(analysis->clearing[load] == LW_CLEARED
             && analysis->foreseeable[lw_access_node (nest, a)
                                          ->operand[LW_ADDRESS_OPERAND]]))
      return true;
  return false;
}

bool
lw_may_need_clearing (const lw_analysis *analysis)
{
  const lw_nest *nest = analysis->nest;
  for (int a = 0; a < nest->accesses; a++)
    if (!lw_is_store (nest, a) && lw_access_node (nest, a)->certain_from == 0
        && lw_access_node (nest, a)->type.width
        && lw_is_invariant (lw_address_of (analysis, a))
        && lw_is_behind_store (analysis, a))
      return true;
  return false;
}

/* Clears the loads that keep node N from being foreseeable.  Returns whether
   there was a new one.  */
static bool
clear_sources (lw_analysis *analysis, int n, bool *seen)
{
  const lw_node *node = &analysis->nest->node[n];
  if (analysis->foreseeable[n] || seen[n])
    return false;
  seen[n] = true;
  bool found = node->operation == LW_LOAD && node->certain_from == 0
               && analysis->clearing[node->access] == LW_UNTRIED
               && lw_is_invariant (lw_address_of (analysis, node->access))
               && lw_is_behind_store (analysis, node->access);
  if (found)
    analysis->clearing[node->access] = LW_CLEARED;

  /* Its test needs the addresses of those stores.  */
  for (int a = 0; lw_is_cleared (analysis, n) && a < node->access; a++)
    if (may_precede (analysis->nest, a, node->access))
      found |= clear_sources (
          analysis,
          lw_access_node (analysis->nest, a)->operand[LW_ADDRESS_OPERAND],
          seen);
  for (int i = 0; i < (node->operation == LW_HEADER ? 1 : node->operands); i++)
    found |= clear_sources (analysis, node->operand[i], seen);
  return found;
}

bool
lw_clear_loads (lw_analysis *analysis)
{
  const lw_nest *nest = analysis->nest;
  bool seen[LW_MAX_NODES] = { false }, found = false;
  for (int n = 0; n < nest->nodes; n++)
    {
      const lw_node *node = &nest->node[n];
      if (node->operation == LW_ENTRY_TEST)
        found |= clear_sources (analysis, n, seen);
      else if (node->operation == LW_LOAD && node->type.width
               && lw_is_invariant (lw_address_of (analysis, node->access)))
        found
            |= clear_sources (analysis, node->operand[LW_PARTS_OPERAND], seen);
    }
  return found;
}

static lw_poly
first_address (const lw_analysis *analysis, int access)
{
  return lw_at_start (lw_address_of (analysis, access));
}

bool
lw_is_cleared (const lw_analysis *analysis, int n)
{
  const lw_node *node = &analysis->nest->node[n];
  return node->operation == LW_LOAD
         && analysis->clearing[node->access] == LW_CLEARED;
}

bool
lw_demand_cleared (lw_analysis *analysis, int n)
{
  const lw_nest *nest = analysis->nest;
  const lw_access *access = nest->access;
  int load = nest->node[n].access;
  for (int a = 0; a < load; a++)
    if (may_precede (nest, a, load)
        && !(lw_has_range (analysis, a) && lw_has_range (analysis, load)
             && lw_demand_apart (
                 &analysis->guard,
                 lw_poly_subtract (first_address (analysis, a),
                                   first_address (analysis, load)),
                 lw_poly_constant (-access[a].size),
                 lw_poly_constant (access[load].size), access[a].node, n)))
      return false;
  return true;
}
