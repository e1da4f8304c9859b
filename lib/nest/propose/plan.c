/* Plans all transformations of a nest together, since each feeds the next.  */

#include "lib/nest/propose/plan.h"

enum
{
  MAX_ZERO_BITS = 10,
  FEW_LANES = 4,
  LONG_BODY = 16
};

static const lw_verdict accepted = { LW_ACCEPTED, LW_NONE };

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
lw_known_multiple (const lw_plan *plan)
{
  const lw_nest *nest = plan->analysis.nest;
  int bits = 0;
  for (int loop = plan->dissolved; loop < nest->loops; loop++)
    {
      const lw_count *count = &plan->analysis.count[loop];
      bits += lw_poly_known (&count->modular)
                  ? zero_bits (&plan->analysis, &count->modular, count->width)
                  : zero_bits (&plan->analysis, &count->trips, MAX_ZERO_BITS);
    }
  return 1 << (bits < MAX_ZERO_BITS ? bits : MAX_ZERO_BITS);
}

/* Whether the guard holds only tests that skip an inner loop, on values that
   the nest cannot change.  */
static bool
guards_only_entry (const lw_plan *plan)
{
  const lw_nest *nest = plan->analysis.nest;
  for (int t = 0; t < plan->guard.end; t++)
    if (plan->analysis.guard.test[t].purpose != LW_FOR_ENTRY)
      return false;
  for (const lw_node *node = nest->node; node < nest->node + nest->nodes;
       node++)
    if (node->operation == LW_ENTRY_TEST
        && (!node->skips_loop || nest->node[node->operand[0]].loop != LW_NONE
            || nest->node[node->operand[1]].loop != LW_NONE))
      return false;
  return plan->guard.end > 0;
}

int
lw_overlap_tests (const lw_plan *plan, lw_tests tests)
{
  int count = 0;
  for (int t = tests.first; t < tests.end; t++)
    count += plan->analysis.guard.test[t].purpose == LW_FOR_OVERLAP;
  return count;
}

/* Whether the plan has a remainder loop of its own, where the vectoriser would
   add a fallback and an unrolled epilogue to what is already a copy.  With few
   lanes, those save next to nothing.  */
static bool
spares_epilogue (const lw_plan *plan, const lw_policy *policy)
{
  bool copied = lw_is_copied (plan) || !lw_no_tests (plan->gate);
  return copied && policy->use_cost_model && policy->split
         && plan->lanes <= FEW_LANES
         && (policy->limit_size
             || plan->analysis.nest->body_size >= LONG_BODY);
}

/* Rules out dependences between lanes, by a gate where the vectoriser would
   not test for them as well itself.  Clears LANES if it cannot be done.  */
static void
separate_streams (lw_plan *plan, const lw_policy *policy)
{
  const lw_nest *nest = plan->analysis.nest;
  lw_guard *guard = &plan->analysis.guard;
  int innermost = lw_innermost (nest);
  plan->gate = (lw_tests){ guard->tests, guard->tests };
  if (!plan->lanes || (nest->independent && plan->merged == innermost))
    return;

  bool nearby;
  guard->proofs_only |= !policy->alias;
  lw_verdict verdict = lw_demand_independence (plan, plan->lanes, &nearby);
  int checks
      = lw_overlap_tests (plan, (lw_tests){ plan->gate.first, guard->tests });
  bool once_for_all_rows = nearby && plan->merged > 0;
  bool ours = checks > policy->vector_checks || once_for_all_rows
              || !policy->use_cost_model || spares_epilogue (plan, policy);

  if (!verdict.why && (guard->tests == plan->gate.first || ours))
    {
      plan->gate.end = guard->tests;
      plan->independent = plan->lanes;
      plan->alias.candidate |= checks > 0;
      return;
    }
  guard->tests = plan->gate.first;
  if (verdict.why && !policy->vector_checks)
    {
      plan->lanes = 0;
      if (policy->alias && !plan->alias.candidate)
        plan->alias = (lw_outcome){ true, verdict };
    }
}

static int
least_common_multiple (int a, int b)
{
  int multiple = a;
  while (multiple % b != 0)
    multiple += a;
  return multiple;
}

/* A loop with no stream may run once for each address, and then has the count
   0, which cannot be divided.  No program waits for 2**64 trips.  */
static bool
count_fits (const lw_plan *plan)
{
  const lw_guard *guard = &plan->analysis.guard;
  lw_poly row = lw_total_trips (plan, plan->dissolved);
  lw_scalar counter = { (uint8_t) guard->address_width, false, false };
  return guard->address_width == 64
         || lw_proved_to_fit (&guard->bounds, &row, counter);
}

/* The multiple that the innermost count should be split at, or 0.  */
static int
choose_chunk (lw_plan *plan, const lw_policy *policy)
{
  const lw_nest *nest = plan->analysis.nest;
  int unroll = policy->split && nest->unroll > 1 ? nest->unroll : 0;
  if (unroll & (unroll - 1) && nest->divide_width < nest->address_width)
    unroll = 0;
  bool epilogue = policy->vector_epilogue && !spares_epilogue (plan, policy);
  int chunk = plan->lanes && !epilogue ? plan->lanes : 1;

  /* Only the strictest cost model turns a loop down for its epilogue.  Under
     the others, a scalar remainder would just replace a faster one.  */
  bool helps = chunk > 1
               || (plan->lanes && unroll % plan->lanes == 0
                   && !policy->vector_checks);
  plan->split.candidate = unroll != 0;
  if (unroll && nest->loop[lw_innermost (nest)].exits_at_latch
      && (helps
          || (!policy->use_cost_model && (plan->lanes || count_fits (plan)))))
    chunk = least_common_multiple (unroll, chunk);
  else if (unroll)
    plan->split.verdict.why = nest->loop[lw_innermost (nest)].exits_at_latch
                                  ? LW_COST_NO_GAIN
                                  : LW_FLATTEN_EARLY_EXIT;

  if (lw_known_multiple (plan) % chunk == 0)
    {
      plan->split.candidate = plan->split.verdict.why;
      chunk = 1;
    }
  plan->split.candidate |= chunk > 1;
  return chunk > 1 || !lw_no_tests (plan->gate) ? chunk : 0;
}

static void
drop_split (lw_plan *plan, lw_refusal why)
{
  if (!lw_no_tests (plan->gate))
    {
      plan->independent = 0;
      if (!plan->analysis.cells)
        plan->alias.verdict.why = why;
    }
  plan->analysis.guard.tests = plan->gate.end = plan->gate.first;
  plan->split.verdict.why = why;
  plan->chunk = 0;
  plan->insist = false;
}

static bool
is_vectors_alone (const lw_plan *plan)
{
  return !plan->saved && plan->merged == lw_innermost (plan->analysis.nest);
}

static void
decide_insisting (lw_plan *plan, const lw_policy *policy)
{
  lw_poly row = lw_total_trips (plan, plan->dissolved);
  if (!plan->lanes || policy->vector_checks || !policy->split
      || lw_poly_is_constant (&row))
    return;

  /* With no cost model GCC would peel trips to align it, and may then warn of
     an overflow in the epilogue that this needs.  */
  if (lw_is_known_misaligned (plan, policy))
    return;
  bool whole = lw_known_multiple (plan) % plan->lanes == 0;
  bool reduces = lw_has_reduction (plan);
  plan->insist = reduces
                 || ((whole || plan->chunk > 1) && !lw_is_interleaved (plan)
                     && !lw_is_library_loop (plan));
  plan->insist_in_place
      = plan->insist && whole && !plan->chunk && is_vectors_alone (plan);
  plan->split.candidate |= reduces && whole;
}

static void
shape_for_vectors (lw_plan *plan, const lw_policy *policy)
{
  separate_streams (plan, policy);
  plan->chunk = choose_chunk (plan, policy);
  decide_insisting (plan, policy);
  if (!plan->chunk)
    return;
  const lw_nest *nest = plan->analysis.nest;
  bool alone = is_vectors_alone (plan);
  if (alone && lw_no_tests (plan->gate) && !policy->split)
    {
      drop_split (plan, LW_COST_NO_GAIN);
      plan->split.candidate = false;
    }
  else if (policy->use_cost_model && lw_is_library_loop (plan))
    drop_split (plan, LW_COST_NO_GAIN);
  else if (policy->use_cost_model
           && lw_likely_trips (plan, plan->merged)
                  < 2
                        * (uint64_t) (plan->chunk > plan->lanes ? plan->chunk
                                                                : plan->lanes))
    drop_split (plan, LW_COST_SHORT);
  else if (alone && policy->use_cost_model && policy->limit_size
           && nest->unroll <= 1 && !lw_is_known_long (plan)
           && lw_overlap_tests (plan, plan->gate) < LW_MANY_STREAMS)
    drop_split (plan, LW_COST_PLAIN);
}

static void
refuse_all (lw_plan *plan, lw_verdict verdict)
{
  lw_outcome *outcome[]
      = { &plan->widen, &plan->alias, &plan->flatten, &plan->split };
  for (int i = 0; i < 4; i++)
    if (!outcome[i]->verdict.why)
      outcome[i]->verdict = verdict;
}

/* Records what the analysis gave up, where nothing of its kind was kept.  */
static void
note_losses (lw_plan *plan, const lw_policy *policy)
{
  if (!plan->widen.candidate && plan->analysis.widen.why && policy->widen)
    plan->widen = (lw_outcome){ true, plan->analysis.widen };
  if (!plan->alias.candidate && plan->analysis.alias.why)
    plan->alias = (lw_outcome){ true, plan->analysis.alias };
}

/* Plans NEST under ALLOWED.  Returns whether the analysis accepted it.  */
static bool
attempt (lw_plan *plan, const lw_nest *nest, const lw_policy *policy,
         const lw_allowed *allowed)
{
  lw_guard *guard = &plan->analysis.guard;
  plan->merged = plan->dissolved = lw_innermost (nest);
  plan->chunk = plan->independent = plan->lanes = plan->saved = plan->growth
      = 0;
  plan->pays = plan->forced = plan->rows_fuse = false;
  plan->insist = plan->insist_in_place = false;
  plan->widen = plan->alias = (lw_outcome){ false, accepted };
  plan->flatten = (lw_outcome){ policy->flatten, accepted };
  plan->split = (lw_outcome){ policy->split && nest->unroll > 1, accepted };
  for (int loop = 0; loop < LW_MAX_LOOPS; loop++)
    plan->join[loop] = (lw_tests){ 0, 0 };

  lw_verdict verdict = lw_analyse (&plan->analysis, nest, allowed);
  plan->understood = !verdict.why;
  if (!verdict.why)
    {
      lw_find_kept (plan);
      if (lw_is_kept_after_exit (plan))
        verdict.why = LW_NEST_LATE_CHECK;
      else if (lw_exposed_node (plan) != LW_NONE)
        verdict = lw_verdict_on (LW_NEST_MISJUDGED, lw_exposed_node (plan));
    }
  plan->guard = plan->gate = (lw_tests){ 0, 0 };
  if (verdict.why)
    {
      note_losses (plan, policy);
      if (!plan->widen.candidate && !plan->alias.candidate)
        plan->alias.candidate = policy->alias;
      refuse_all (plan, verdict);
      return false;
    }
  lw_merge_limits (guard);
  plan->guard = (lw_tests){ 0, guard->tests };
  plan->original_is_idle = guards_only_entry (plan);
  plan->lanes = lw_vector_lanes (plan, policy);
  plan->saved = lw_instructions_saved (plan, policy);
  plan->widen.candidate &= policy->widen;

  /* The tests from here on only choose between two ways to run the fast nest,
     so what they teach holds nowhere else.  */
  lw_bounds_mark guarded;
  lw_mark_bounds (&guard->bounds, LW_NODE_SYMBOL + nest->nodes, &guarded);
  guard->proofs_only = policy->growth == 0;
  if (plan->flatten.candidate)
    plan->flatten.verdict = lw_flatten (plan, policy);
  lw_rewind_bounds (&guard->bounds, &guarded);
  shape_for_vectors (plan, policy);
  lw_rewind_bounds (&guard->bounds, &guarded);
  note_losses (plan, policy);

  lw_refusal why = lw_weigh (plan, policy);
  if (why == LW_COST_GROWTH && plan->chunk)
    {
      drop_split (plan, why);
      plan->lanes = policy->vector_epilogue ? plan->lanes : 0;
      why = lw_weigh (plan, policy) ? why : LW_ACCEPTED;
    }
  if (!why && !lw_verify (plan))
    why = LW_NEST_UNVERIFIED;
  plan->pays = !why;
  plan->stays_scalar = lw_descends_in_leaps (plan);
  plan->rows_fuse = plan->lanes && !plan->chunk && lw_rows_share_stores (plan);
  plan->forced = policy->must_flatten && plan->merged < lw_innermost (nest);
  lw_outcome split = plan->split;
  if (why)
    refuse_all (plan, lw_verdict_on (why, LW_NONE));
  if (plan->insist_in_place)
    plan->split = split;
  return true;
}

/* Adds to ALLOWED the symbols that keep an access from being contiguous,
   unless an outer loop walks along its rows.  */
static void
find_unit_strides (const lw_plan *plan, lw_allowed *allowed)
{
  const lw_nest *nest = plan->analysis.nest;
  for (int a = 0; a < nest->accesses; a++)
    {
      const lw_poly *address = lw_address_of (&plan->analysis, a);
      if (!lw_poly_known (address) || nest->access[a].size <= 0)
        continue;
      lw_poly step = lw_poly_divide (lw_stride (address, lw_innermost (nest)),
                                     nest->access[a].size);
      lw_poly row = lw_stride (address, lw_innermost (nest) - 1);
      int symbol = lw_poly_as_symbol (&step);
      bool known = symbol < LW_NODE_SYMBOL || lw_poly_is_constant (&row);
      for (int i = 0; i < allowed->units; i++)
        known |= allowed->unit[i] == symbol;
      if (!known && allowed->units < LW_MAX_OPERANDS)
        allowed->unit[allowed->units++] = symbol;
    }
}

void
lw_plan_nest (lw_plan *plan, const lw_nest *nest, const lw_policy *policy)
{
  lw_allowed allowed
      = { .tests = true, .widen = policy->widen, .alias = policy->alias };
  if (!attempt (plan, nest, policy, &allowed))
    return;

  lw_allowed with_units = allowed;
  if (plan->flatten.candidate && nest->loops > 1)
    find_unit_strides (plan, &with_units);
  if (with_units.units)
    {
      attempt (plan, nest, policy, &with_units);
      if (plan->pays && plan->merged < lw_innermost (nest)
          && (plan->lanes || !policy->use_cost_model))
        return;
      attempt (plan, nest, policy, &allowed);
    }
  if (plan->pays || plan->insist_in_place || !lw_is_copied (plan))
    return;

  /* A copy does not pay, but what can be proved may.  */
  lw_outcome widen = plan->widen, alias = plan->alias;
  lw_outcome flatten = plan->flatten, split = plan->split;
  allowed.tests = false;
  attempt (plan, nest, policy, &allowed);
  plan->understood = true;
  if (!plan->pays || plan->widen.verdict.why)
    plan->widen = widen;
  if (!plan->pays || plan->alias.verdict.why)
    plan->alias = alias;
  if (!plan->pays || plan->merged == lw_innermost (nest))
    plan->flatten = flatten;
  if (!plan->pays)
    plan->split = split;
}
