/* Lanes within a trip: all the stores of a trip wait for its loads.

     for (...; p += step, q += step)      for (...; p += step, q += step)
       {                                    {
         p[0] = f (q[0]);                     a = f (q[0]), b = f (q[1]);
         p[1] = f (q[1]);                     p[0] = a, p[1] = b;
       }                                    }

   The compiler's SLP vectoriser then has no overlap to fear.  The two are
   equal when no load reads what an earlier store of the same trip writes, so
   the step does not matter, and a call in place passes.  */

#include "lib/nest/analyse/overlap.h"
#include "lib/nest/propose/transformation.h"

/* Whether LOAD would move ahead of STORE, and might read what that writes.  */
static bool
overtakes (const lw_nest *nest, const int *class_of, int store, int load)
{
  return class_of[store] != LW_NONE && class_of[load] != LW_NONE
         && lw_is_store (nest, store) && !lw_is_store (nest, load)
         && store < load && lw_conflict (nest, store, load);
}

/* Asks that no load of group H reads what a store of group G, ahead of it in
   the trip, writes.  */
static bool
demand_clear (lw_plan *plan, int leaf, const int *class_of,
              const lw_groups *groups, int g, int h)
{
  const lw_analysis *analysis = plan->analysis;
  const lw_nest *nest = analysis->nest;
  const lw_footprint *footprint = analysis->footprint;
  int ours = groups->group[g].anchor, theirs = groups->group[h].anchor;
  lw_poly gap
      = lw_poly_subtract (footprint[ours].start, footprint[theirs].start);
  if (!lw_is_invariant (&gap))
    return lw_demand_disjoint (analysis, &plan->pool, &groups->group[g],
                               &groups->group[h], leaf);

  /* Some pair meets only if the gap is between these two.  */
  int64_t low = INT64_MAX, high = INT64_MIN, at, from;
  for (int s = 0; s < nest->accesses; s++)
    for (int l = s; l < nest->accesses && groups->group_of[s] == g; l++)
      if (groups->group_of[l] == h && overtakes (nest, class_of, s, l)
          && lw_footprint_offset (analysis, s, ours, &at)
          && lw_footprint_offset (analysis, l, theirs, &from))
        {
          int64_t below = from - at - footprint[s].size;
          int64_t above = from - at + footprint[l].size;
          low = below < low ? below : low;
          high = above > high ? above : high;
        }
  /* Backstop: the footprints of two groups span far less than 2**31 bytes.  */
  if (!lw_demand_modest (&plan->pool, lw_poly_constant (high - low),
                         LW_FOR_ARITHMETIC))
    return false;
  return lw_demand_apart (&plan->pool, gap, lw_poly_constant (low),
                          lw_poly_constant (high), nest->access[ours].node,
                          nest->access[theirs].node);
}

static lw_verdict
demand_late_stores (lw_plan *plan, int leaf)
{
  const lw_analysis *analysis = plan->analysis;
  const lw_nest *nest = analysis->nest;
  int class_of[LW_MAX_ACCESSES];
  lw_groups groups;
  for (int a = 0; a < nest->accesses; a++)
    class_of[a] = lw_is_in_memory (analysis, a, leaf) ? lw_is_store (nest, a)
                                                      : LW_NONE;
  lw_form_groups (analysis, class_of, &groups);

  lw_pairs tested = { { { 0 } } };
  for (int s = 0; s < nest->accesses; s++)
    for (int l = s; l < nest->accesses; l++)
      {
        if (!overtakes (nest, class_of, s, l))
          continue;
        int g = groups.group_of[s], h = groups.group_of[l];
        if (g == LW_NONE || h == LW_NONE)
          return lw_verdict_on (LW_ALIAS_INDIRECT,
                                nest->access[g == LW_NONE ? s : l].node);
        int64_t offset;
        if (lw_footprint_offset (analysis, s, l, &offset)
                ? offset < analysis->footprint[l].size
                      && -offset < analysis->footprint[s].size
                : lw_is_new_pair (&tested, g, h)
                      && !demand_clear (plan, leaf, class_of, &groups, g, h))
          return lw_verdict_on (LW_ALIAS_OVERLAPS, nest->access[s].node);
      }
  return lw_verdict_on (LW_ACCEPTED, LW_NONE);
}

/* A store of a whole struct reads as it writes, so it cannot wait.  */
static bool
stores_only_registers (const lw_analysis *analysis, int leaf)
{
  for (int a = 0; a < analysis->nest->accesses; a++)
    if (lw_is_in_memory (analysis, a, leaf) && !analysis->nest->access[a].kind)
      return false;
  return true;
}

lw_proposal
lw_propose_lanes (lw_plan *plan, int leaf, int variant,
                  const lw_policy *policy)
{
  (void) variant;
  const lw_analysis *analysis = plan->analysis;
  lw_action *action = &plan->action[leaf];
  if (!policy->lanes || !analysis->body[leaf].group || !lw_is_bare (plan, leaf)
      || !stores_only_registers (analysis, leaf))
    return lw_no_proposal ();

  int first = plan->pool.tests;
  plan->pool.proofs_only = policy->growth == 0;
  lw_verdict verdict = demand_late_stores (plan, leaf);
  action->group = analysis->body[leaf].group;
  action->overlap_tests = lw_extend_guard (plan, first);
  return (lw_proposal){ true, verdict };
}
