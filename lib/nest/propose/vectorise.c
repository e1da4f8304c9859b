/* Vectors: tells the vectoriser that trips of a leaf can run side by side.

     for (i = 0; i < n; i++)          if (out - in is not from 1 to 15 bytes)
       out[i] = in[i] + 1;              4 trips at a time

   Two accesses that advance alike need only be a vector apart, or coincide
   with the load first, so a call in place keeps its speed.  Any others must
   not share a byte.  Variant 0 rests on proofs or on the vectoriser's own
   tests, and variant 1 puts the tests in a gate.  */

#include "lib/nest/analyse/overlap.h"
#include "lib/nest/propose/transformation.h"

enum
{
  MAX_STEP = 1 << 16
};

typedef struct streams
{
  lw_plan *plan;
  int leaf, lanes;
  lw_groups groups;
  int class_of[LW_MAX_ACCESSES];
} streams;

/* The constant by which A and B both advance with the leaf, if they
   advance alike with every loop; otherwise 0.  */
static int64_t
common_step (const streams *s, int a, int b)
{
  const lw_analysis *analysis = s->plan->analysis;
  lw_poly gap = lw_poly_add_scaled (lw_address_of (analysis, a), -1,
                                    lw_address_of (analysis, b));
  lw_poly stride = lw_stride (lw_address_of (analysis, a), s->leaf);
  int64_t step = lw_poly_constant_term (&stride);
  return lw_is_invariant (&gap) && lw_poly_is_constant (&stride)
                 && step > -MAX_STEP && step < MAX_STEP
             ? step
             : 0;
}

/* Vector code keeps a load ahead of a later store, and promises no more.  Of
   two that are both conditional, if-conversion may put either first.  */
static bool
load_comes_first (const lw_nest *nest, int store, int other)
{
  return !lw_is_store (nest, other) && other < store
         && (lw_access_node (nest, other)->always
             || lw_access_node (nest, store)->always);
}

/* Whether every trip makes both accesses, to one element of an unbroken
   stream.  Unless the loop is unrolled, the compiler then forms no group, and
   only a group lets it swap the two.  */
static bool
share_an_element (const lw_nest *nest, int a, int b, int64_t step)
{
  int64_t size = nest->access[a].size;
  return nest->access[a].kind == nest->access[b].kind
         && (step == size || step == -size) && lw_access_node (nest, a)->always
         && lw_access_node (nest, b)->always;
}

/* In the copies of an unrolled period, a load of one trip may well follow the
   store of a later one.  */
static bool
is_unrolled (const streams *s)
{
  return s->plan->analysis->body[s->leaf].period;
}

/* Whether STORE, which is OFFSET bytes past OTHER, keeps clear of it.  */
static bool
clear_at_offset (const streams *s, int store, int other, int64_t offset)
{
  const lw_nest *nest = s->plan->analysis->nest;
  int64_t step = common_step (s, store, other);
  bool in_order = load_comes_first (nest, store, other);
  if (offset == 0 && share_an_element (nest, store, other, step)
      && (in_order || !is_unrolled (s)))
    return true;
  int earliest = in_order && !is_unrolled (s) ? 1 : 1 - s->lanes;
  for (int lag = earliest; lag < s->lanes && step; lag++)
    if (offset - lag * step < nest->access[other].size
        && lag * step - offset < nest->access[store].size
        && (store != other || lag != 0))
      return false;
  return step != 0;
}

static bool
all_loads_come_first (const streams *s, int g, int h)
{
  const lw_nest *nest = s->plan->analysis->nest;
  const int *group_of = s->groups.group_of;
  for (int a = 0; a < nest->accesses; a++)
    for (int b = 0; b < nest->accesses; b++)
      if (group_of[a] == g && group_of[b] == h && lw_conflict (nest, a, b)
          && (!lw_is_store (nest, a) || !load_comes_first (nest, a, b)))
        return false;
  return true;
}

/* Group G holds a store that may conflict with group H.  */
static bool
demand_clear (const streams *s, int g, int h, bool *nearby)
{
  const lw_analysis *analysis = s->plan->analysis;
  lw_guard *pool = &s->plan->pool;
  const lw_group *ours = &s->groups.group[g], *theirs = &s->groups.group[h];
  int64_t step = common_step (s, ours->anchor, theirs->anchor);
  if (!step)
    {
      *nearby = false;
      return lw_demand_disjoint (analysis, pool, ours, theirs,
                                 s->plan->action[s->leaf].merged);
    }

  /* H, LAG trips later, meets G if their distance is near LAG steps.  */
  int64_t earliest
      = !is_unrolled (s) && all_loads_come_first (s, g, h) ? 1 : 1 - s->lanes;
  int64_t from = step * (step > 0 ? earliest : s->lanes - 1);
  int64_t to = step * (step > 0 ? s->lanes - 1 : earliest);
  from -= ours->high - ours->low;
  to += theirs->high - theirs->low;
  const lw_access *access = analysis->nest->access;
  /* Backstop: a loop has lanes only if its steps are small.  */
  if (!lw_demand_modest (pool, lw_poly_constant (to - from),
                         LW_FOR_ARITHMETIC))
    return false;
  return lw_demand_apart (pool,
                          lw_poly_subtract (lw_group_start (analysis, ours),
                                            lw_group_start (analysis, theirs)),
                          lw_poly_constant (from), lw_poly_constant (to),
                          access[ours->anchor].node,
                          access[theirs->anchor].node);
}

/* Asks that LANES consecutive trips of LEAF are independent.  */
static lw_verdict
demand_independence (lw_plan *plan, int leaf, int lanes, bool *nearby)
{
  const lw_analysis *analysis = plan->analysis;
  const lw_nest *nest = analysis->nest;
  streams s = { .plan = plan, .leaf = leaf, .lanes = lanes };
  for (int a = 0; a < nest->accesses; a++)
    s.class_of[a] = lw_is_in_memory (analysis, a, leaf) ? 0 : LW_NONE;
  lw_form_groups (analysis, s.class_of, &s.groups);

  *nearby = true;
  lw_pairs tested = { { { 0 } } };
  for (int a = 0; a < nest->accesses; a++)
    for (int b = 0; b < nest->accesses; b++)
      {
        if (s.class_of[a] == LW_NONE || s.class_of[b] == LW_NONE
            || !lw_is_store (nest, a) || !lw_conflict (nest, a, b))
          continue;
        int g = s.groups.group_of[a], h = s.groups.group_of[b];
        /* Backstop: a loop has lanes only if all its streams have ranges.  */
        if (!lw_has_range (analysis, a)
            || !(analysis->periodic[nest->access[b].node]
                     ? lw_has_footprint (analysis, b)
                     : lw_has_range (analysis, b)))
          return lw_verdict_on (
              LW_ALIAS_INDIRECT,
              nest->access[lw_has_range (analysis, a) ? b : a].node);
        int64_t offset;
        if (lw_fixed_offset (analysis, a, b, &offset)
                ? !clear_at_offset (&s, a, b, offset)
                : lw_is_new_pair (&tested, g, h)
                      && !demand_clear (&s, g, h, nearby))
          return lw_verdict_on (LW_ALIAS_OVERLAPS, nest->access[a].node);
      }
  return lw_verdict_on (LW_ACCEPTED, LW_NONE);
}

lw_proposal
lw_propose_vectorise (lw_plan *plan, int leaf, int variant,
                      const lw_policy *policy)
{
  const lw_analysis *analysis = plan->analysis;
  lw_action *action = &plan->action[leaf];
  bool gated = variant == 1;
  bool promised = analysis->body[leaf].keeps_ivdep && action->merged == leaf;
  action->lanes = analysis->body[leaf].lanes;
  if (!action->lanes || (gated && (promised || !policy->alias)))
    return lw_no_proposal ();
  if (promised)
    return lw_proposed ();

  int first = plan->pool.tests;
  plan->pool.proofs_only = !gated || policy->growth == 0;
  lw_verdict verdict = demand_independence (
      plan, leaf, analysis->body[leaf].side_by_side, &action->gate_is_nearby);
  action->gate = lw_tests_since (plan, first);
  lw_forget_tests (plan);
  action->independent = verdict.why ? 0 : analysis->body[leaf].side_by_side;
  if (!gated)
    return !verdict.why || policy->vector_checks ? lw_proposed ()
                                                 : lw_no_proposal ();

  /* Where no gate will do, the vectoriser may yet find tests of its own.  */
  if (verdict.why ? policy->vector_checks > 0 && !analysis->body[leaf].period
                  : action->gate.count == 0)
    return lw_no_proposal ();
  action->chunk = 1;
  return (lw_proposal){ true, verdict };
}
