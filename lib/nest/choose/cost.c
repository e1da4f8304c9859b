/* The cost of a plan: first its terms, then the rules for each action, then
   those for the plan as a whole.  parameters.def has the numbers.  */

#include "lib/nest/choose/cost.h"

/* One leaf of a plan, with its terms.  */
typedef struct leaf_terms
{
  const lw_plan *plan;
  const lw_policy *policy;
  const lw_action *action;
  const lw_body *body;
  const lw_loop *loop;
  int leaf, saved, joined, gain;
  bool is_long;
} leaf_terms;

/* The scalar statements that one vector statement replaces.  */
static int
width_of (const lw_action *action)
{
  return action->lanes   ? action->lanes
         : action->group ? action->group
         : action->rows  ? action->rows
                         : 1;
}

static leaf_terms
terms_of (const lw_plan *plan, int leaf, const lw_policy *policy)
{
  const lw_analysis *analysis = plan->analysis;
  leaf_terms t = { .plan = plan,
                   .policy = policy,
                   .action = &plan->action[leaf],
                   .body = &analysis->body[leaf],
                   .loop = &analysis->nest->loop[leaf],
                   .leaf = leaf,
                   .saved = lw_savings_of (plan, leaf, policy).instructions,
                   .joined = leaf - plan->action[leaf].merged,
                   .is_long = lw_is_known_long (analysis, leaf) };
  int rest = t.loop->size - t.saved;
  t.gain = t.saved + LW_ROW_COST * t.joined;
  if (rest > 0)
    t.gain += rest - rest / width_of (t.action);

  /* Each trip still adds its term, and has first to take it from a vector.  */
  if (t.action->lanes && t.body->ordered_sums && t.gain > t.saved + 2)
    t.gain -= 2;
  return t;
}

/* Roughly the instructions that compute P from its symbols.  */
static int
arithmetic_in (const lw_poly *p)
{
  int symbols = 0;
  for (int i = 0; i < p->terms; i++)
    for (lw_monomial m = p->term[i].monomial; m; m = lw_other_symbols (m))
      symbols++;
  return symbols > 1 ? symbols - 1 : 0;
}

static int
size_of_tests (const lw_plan *plan, const lw_tests *tests)
{
  int size = 0;
  for (int i = 0; i < tests->count; i++)
    {
      const lw_relation *relation = &lw_test_in (plan, tests, i)->relation;
      size += LW_TEST_COST + arithmetic_in (&relation->left)
              + arithmetic_in (&relation->right);
    }
  return size;
}

static int
growth_of (const lw_plan *plan)
{
  const lw_nest *nest = plan->analysis->nest;
  bool copied = lw_is_copied (plan);
  int growth = copied ? size_of_tests (plan, &plan->guard) : 0;

  /* A copy for single trips, and a minimum of a difference for each limit.  */
  if (nest->in_stretches)
    growth += nest->loop[0].size
              + LW_TEST_COST * (plan->analysis->stretch.limits + 1);
  for (int loop = 0; loop < nest->loops; loop++)
    growth += nest->loop[loop].size * (copied + (plan->action[loop].chunk > 0))
              + (plan->action[loop].rows
                     ? 2 * (nest->loop[loop].size + nest->loop[loop - 1].size)
                     : 0)
              + 2 * plan->action[loop].period
              + size_of_tests (plan, &plan->action[loop].gate)
              + size_of_tests (plan, &lw_action_for (plan, loop)->join[loop]);
  return growth;
}

/* Whether the mark is reason enough to rebuild LEAF: only a new counter shows
   the vectoriser that a reduction needs no epilogue.  */
static bool
is_rebuilt_for_mark (const lw_plan *plan, int leaf)
{
  return plan->action[leaf].force_vectorize
         && plan->analysis->body[leaf].reduces
         && lw_fills_whole_vectors (plan, leaf);
}

unsigned
lw_effects_of (const lw_plan *plan, int leaf, const lw_policy *policy)
{
  const lw_action *action = &plan->action[leaf];
  lw_savings savings = lw_savings_of (plan, leaf, policy);
  bool widened = savings.widens && policy->widen;
  bool versioned = savings.promotes || lw_dropped_checks (plan->analysis)
                   || lw_has_mode (plan->analysis->nest)
                   || lw_tests_for (plan, &action->gate, LW_FOR_OVERLAP)
                   || lw_needs_slp (action);
  bool split = action->chunk > 1 || is_rebuilt_for_mark (plan, leaf);
  return widened << LW_WIDENED | versioned << LW_VERSIONED
         | (action->merged < leaf) << LW_FLATTENED | split << LW_SPLIT;
}

/* The rules for one action.  */

static lw_refusal
judge_flattening (const leaf_terms *t)
{
  const lw_policy *policy = t->policy;
  if (!t->joined || !policy->use_cost_model || policy->must_flatten)
    return LW_ACCEPTED;

  /* The pragma speaks of one row only.  */
  if (t->loop->independent && !t->action->independent)
    return LW_FLATTEN_IVDEP;

  const lw_poly *row = &t->plan->analysis->count[t->leaf].trips;
  bool constant = lw_poly_is_constant (row);
  uint64_t most
      = constant ? (uint64_t) lw_poly_constant_term (row) : t->loop->most;
  int lanes = t->body->lanes;
  if (lanes)
    return constant && most % lanes == 0
                   && most / lanes <= (uint64_t) policy->unroll_limit
                   && !t->body->is_library_call
               ? LW_FLATTEN_UNROLLS
               : LW_ACCEPTED;
  if (most && most <= (uint64_t) policy->unroll_limit)
    return LW_FLATTEN_UNROLLS;
  return t->action->dissolved != t->action->merged
                 && (policy->limit_size || t->loop->size > LW_SMALL_BODY)
             ? LW_COST_NO_GAIN
             : LW_ACCEPTED;
}

/* Whether a scalar remainder of the plan's own is better than the epilogue and
   the fallback that the vectoriser would add to what is already a copy.  */
static bool
spares_epilogue (const leaf_terms *t, bool gated)
{
  const lw_policy *policy = t->policy;
  return (gated || lw_is_copied (t->plan)) && policy->use_cost_model
         && policy->split_alone && t->action->lanes <= LW_FEW_LANES
         && (policy->limit_size || t->loop->size >= LW_LARGE_BODY);
}

static bool
needs_remainder (const leaf_terms *t)
{
  return t->action->lanes
         && (!t->policy->vector_epilogue || t->action->period
             || spares_epilogue (t, t->action->gate.count));
}

/* Whether the action has a gate or a remainder that the vectoriser would make
   as well itself, or lanes that it cannot use.  */
static bool
is_pointless (const leaf_terms *t)
{
  const lw_action *action = t->action;
  const lw_policy *policy = t->policy;
  if (t->body->period && action->lanes)
    return !action->period;
  if (action->group && !action->overlap_tests && !t->saved
      && t->body->ordered_sums < 2)
    return true;
  bool once_for_all_rows = action->gate_is_nearby && action->merged > 0;
  if (action->gate.count && policy->use_cost_model && !once_for_all_rows
      && !spares_epilogue (t, false)
      && lw_tests_for (t->plan, &action->gate, LW_FOR_OVERLAP)
             <= policy->vector_checks)
    return true;
  if (action->chunk > 1 && action->chunk != t->loop->unroll
      && !needs_remainder (t))
    return true;
  if (action->chunk > 1 && !policy->split_alone && !t->saved && !t->joined
      && !action->gate.count)
    return true;
  return action->lanes && !policy->vector_epilogue && !t->body->is_library_call
         && !lw_fills_whole_vectors (t->plan, t->leaf)
         && (action->chunk <= 1 || action->chunk % action->lanes != 0);
}

/* Whether the one store of LEAF writes what it reads again a variable number
   of trips later, as in a recursive filter or the copy of a match.  Where that
   is a vector or more, the loop is mostly short.  */
static bool
feeds_itself (const lw_analysis *analysis, int leaf)
{
  const lw_nest *nest = analysis->nest;
  int store = LW_NONE;
  for (int a = 0; a < nest->accesses; a++)
    if (lw_is_in_memory (analysis, a, leaf) && lw_is_store (nest, a))
      {
        if (store != LW_NONE)
          return false;
        store = a;
      }
  for (int a = 0; a < nest->accesses && store != LW_NONE; a++)
    {
      lw_poly lag = lw_poly_add_scaled (lw_address_of (analysis, store), -1,
                                        lw_address_of (analysis, a));
      if (lw_is_in_memory (analysis, a, leaf) && lag.terms == 1
          && lag.term[0].factor == nest->access[a].size
          && lw_poly_only_symbol (&lag) >= LW_NODE_SYMBOL)
        return true;
    }
  return false;
}

/* Whether vectors alone are worth a copy, though size counts.  To take apart
   records of more than two fields needs more shuffles than the loop has other
   work, unless all fields are treated alike.  */
static bool
is_plain (const leaf_terms *t)
{
  return t->policy->plain && !feeds_itself (t->plan->analysis, t->leaf)
         && (t->body->interleave <= 2
             || lw_treats_fields_alike (t->plan->analysis, t->leaf,
                                        t->body->interleave));
}

/* For a leaf that comes twice.  */
static lw_refusal
judge_split (const leaf_terms *t)
{
  const lw_action *action = t->action;
  const lw_policy *policy = t->policy;
  if (!action->chunk || !policy->use_cost_model)
    return LW_ACCEPTED;

  /* Only the strictest cost model turns a loop down for its epilogue.  Under
     the others, a scalar remainder would just replace a faster one.  */
  bool helps = action->lanes && action->chunk % action->lanes == 0
               && (needs_remainder (t) || !policy->vector_checks);
  if ((action->chunk > 1 && !helps) || t->body->is_library_call)
    return LW_COST_NO_GAIN;

  if (action->gate.count && policy->hints.guard_fails)
    return LW_COST_GUARD_FAILS;

  int stretch = action->chunk > action->lanes ? action->chunk : action->lanes;
  if (lw_likely_trips (t->plan->analysis, action->merged, t->leaf)
      < 2 * (uint64_t) stretch)
    return LW_COST_SHORT;
  bool for_vectors_alone = !t->saved && !t->joined && t->loop->unroll <= 1;
  return for_vectors_alone && policy->limit_size && !t->is_long
                 && !is_plain (t)
                 && lw_tests_for (t->plan, &action->gate, LW_FOR_OVERLAP)
                        < LW_MANY_STREAMS
             ? LW_COST_PLAIN
             : LW_ACCEPTED;
}

static lw_refusal
judge_jam (const leaf_terms *t)
{
  int outer = t->leaf - 1;
  return t->action->rows && t->policy->use_cost_model
                 && lw_likely_trips (t->plan->analysis, outer, outer)
                        < (uint64_t) t->action->rows
             ? LW_COST_SHORT
             : LW_ACCEPTED;
}

static void
find_fault (lw_cost *cost, lw_fault fault, lw_refusal why, unsigned blamed)
{
  if (why && fault > cost->fault)
    {
      cost->fault = fault;
      cost->why = why;
      cost->blamed = blamed;
    }
}

static void
judge_action (const leaf_terms *t, lw_cost *cost)
{
  if (is_pointless (t))
    find_fault (cost, LW_POINTLESS, LW_COST_NO_GAIN, 0);
  find_fault (cost, LW_ONE_ACTION, judge_flattening (t), 1 << LW_FLATTENED);
  find_fault (cost, LW_ONE_ACTION, judge_jam (t), 1 << LW_VERSIONED);
  find_fault (cost, LW_ONE_ACTION, judge_split (t),
              1 << LW_SPLIT | (t->action->gate.count > 0) << LW_VERSIONED);
}

/* The rules for the plan as a whole.  */

/* Whether a copy that stays scalar loses enough.  Widening alone wins little
   in a trip, so it needs a loop that is likely to run many.  */
static bool
scalar_copy_pays (const leaf_terms *t)
{
  const lw_analysis *analysis = t->plan->analysis;
  bool limit_size = t->policy->limit_size && !t->is_long && !t->policy->plain;
  if (!analysis->cells && !t->is_long
      && (!t->loop->exits_at_latch
          || (limit_size && analysis->nest->loops == 1)))
    return false;

  /* Without vectors, a store that is left in the loop is one instruction.  */
  int saved = t->saved;
  for (int c = 0; c < analysis->cells && limit_size; c++)
    saved -= analysis->cell[c].store != LW_NONE ? LW_STORE_COST - 1 : 0;
  return saved * (limit_size ? LW_SCALAR_SHARE_FOR_SIZE : LW_SCALAR_SHARE)
         >= t->loop->size;
}

/* The instructions that a leaf may add where size counts.  */
static int
allowance_for_size (const leaf_terms *t)
{
  if (t->is_long || (is_plain (t) && width_of (t->action) > 1))
    return t->gain * LW_GROWTH_PER_GAIN;
  if (t->policy->plain)
    return t->gain * LW_GROWTH_PER_GAIN_FOR_SIZE;
  int lanes = t->action->lanes;
  bool rich = lanes >= LW_MANY_LANES
              || (lanes && lw_is_hindered (t->plan->analysis->nest, t->leaf));
  int most = rich ? 2 * LW_NEST_GROWTH_FOR_SIZE : LW_NEST_GROWTH_FOR_SIZE;
  int earned = t->gain * LW_GROWTH_PER_GAIN_FOR_SIZE;
  return earned < most ? earned : most;
}

/* Whether a check may well be meant to fail in some trips, as that for the
   border of an image is.  One of a cursor fails only at the end of a buffer.
 */
static bool
has_doubtful_check (const lw_analysis *analysis)
{
  const lw_nest *nest = analysis->nest;
  for (int c = 0; c < analysis->cells; c++)
    if (analysis->cell[c].store != LW_NONE)
      return false;
  for (int n = 0; n < nest->nodes; n++)
    if (lw_is_check (analysis, n) && !nest->node[n].likely
        && !nest->node[nest->node[n].operand[0]].type.is_pointer)
      return true;
  return false;
}

/* Whether the guard fails when a leaf after the first has no trips.  Such a
   leaf is often a tail, and then often empty.  */
static bool
needs_later_leaf (const lw_plan *plan)
{
  const lw_nest *nest = plan->analysis->nest;
  int first = lw_next_leaf (nest, LW_NONE);
  for (int i = 0; i < plan->guard.count && first != nest->loops - 1; i++)
    {
      const lw_test *test = lw_test_in (plan, &plan->guard, i);
      if (test->purpose == LW_FOR_ENTRY
          && test->subject[0] > plan->analysis->count[first].test
          && !lw_is_check (plan->analysis, test->subject[0]))
        return true;
    }
  return false;
}

/* What the leaves have to say for a plan, together.  */
typedef struct merits
{
  bool changes, repays_copy, loses_to_original, stores_to_small_object;
  bool has_vectors;       /* Or the cost model is off.  */
  int lanes, split_lanes; /* The most of any leaf, and of any split one.  */
  int allowance;
  uint64_t trips;
} merits;

static void
add_merits (merits *m, const leaf_terms *t)
{
  const lw_analysis *analysis = t->plan->analysis;
  int lanes = t->action->lanes;
  m->changes |= t->joined || t->action->chunk || t->saved
                || lw_needs_slp (t->action)
                || is_rebuilt_for_mark (t->plan, t->leaf);
  bool needs_split
      = t->action->period || (t->action->chunk && !t->policy->vector_checks);
  m->repays_copy |= (lanes && (t->saved || t->joined || needs_split))
                    || lw_needs_slp (t->action) || scalar_copy_pays (t);
  m->loses_to_original |= lw_loses_to_original (t->plan, t->leaf, t->policy);
  m->stores_to_small_object |= lw_stores_to_small_object (
      analysis, t->leaf, 2 * analysis->nest->vector_bytes);
  m->has_vectors |= width_of (t->action) > 1 || !t->policy->use_cost_model;
  m->lanes = t->body->lanes > m->lanes ? t->body->lanes : m->lanes;
  if (t->action->chunk && lanes > m->split_lanes)
    m->split_lanes = lanes;
  m->allowance += allowance_for_size (t);
  if (__builtin_add_overflow (m->trips, lw_likely_trips (analysis, 0, t->leaf),
                              &m->trips))
    m->trips = UINT64_MAX;
}

/* The rules that hold even with the cost model off.  The last two keep GCC
   from warning of an overflow in code that cannot run.  */
static lw_refusal
judge_limits (const lw_plan *plan, const lw_policy *policy,
              const lw_cost *cost, const merits *m)
{
  const lw_analysis *analysis = plan->analysis;
  if (cost->growth > policy->growth)
    return LW_COST_GROWTH;
  if (!m->changes
      || (policy->use_cost_model && !policy->must_flatten
          && m->loses_to_original))
    return LW_COST_NO_GAIN;
  int worthwhile = 2 * m->lanes > LW_LONG_LOOP ? 2 * m->lanes : LW_LONG_LOOP;
  if (lw_is_copied (plan) && lw_checks_from (analysis, 0)
      && lw_overruns_an_object (analysis, worthwhile))
    return lw_overruns_an_object (analysis, 1) ? LW_COST_OVERRUN
                                               : LW_COST_SHORT;
  return m->stores_to_small_object ? LW_COST_SMALL_OBJECT : LW_ACCEPTED;
}

static int
trips_to_repay_guard (const lw_plan *plan)
{
  return plan->guard.count > LW_FEWEST_TRIPS ? plan->guard.count
                                             : LW_FEWEST_TRIPS;
}

/* For a stretch or a mode.  Each comes with further copies, and a branch that
   is predicted costs little.  So it takes vectors, or a division that is much
   of a trip.  A mode that only fills memory mostly deals with an error.  */
static lw_refusal
judge_part (const lw_plan *plan, const lw_policy *policy, const merits *m)
{
  const lw_analysis *analysis = plan->analysis;
  const lw_nest *nest = analysis->nest;
  int divisions = LW_DIVISION_COST * lw_divisions_saved (analysis);
  bool only_fills = analysis->body[nest->loops - 1].is_library_call;
  if (nest->in_stretches
          ? !m->has_vectors
                && divisions * LW_DIVISION_SHARE < nest->loop[0].size
          : policy->limit_size && (!m->has_vectors || only_fills))
    return LW_COST_NO_GAIN;
  if (nest->in_stretches && m->trips <= LW_LONG_LOOP)
    return LW_COST_SHORT;

  /* The tests are made again after each wrap, which may come soon.  */
  int tests = lw_tests_for (plan, &plan->guard, LW_FOR_OVERLAP)
              + lw_tests_for (plan, &plan->action[0].gate, LW_FOR_OVERLAP);
  bool doubtful = !policy->repeated
                  || (analysis->stretch.has_ring && tests > LW_MANY_STREAMS);
  return policy->limit_size && doubtful
                 && !lw_is_known_long (analysis, nest->loops - 1)
             ? LW_COST_PLAIN
             : LW_ACCEPTED;
}

/* For a plan that keeps the original as a fallback.  */
static lw_refusal
judge_copy (const lw_plan *plan, const lw_policy *policy, const lw_cost *cost,
            const merits *m)
{
  const lw_nest *nest = plan->analysis->nest;
  if (policy->hints.guard_fails)
    return LW_COST_GUARD_FAILS;
  if (!nest->in_stretches && has_doubtful_check (plan->analysis))
    return LW_COST_DOUBTFUL;
  if ((nest->in_stretches || lw_has_mode (nest))
      && judge_part (plan, policy, m))
    return judge_part (plan, policy, m);
  if (m->trips < 2 * (uint64_t) trips_to_repay_guard (plan)
      || (m->trips < LW_LONG_LOOP && lw_checks_from (plan->analysis, 0)))
    return LW_COST_SHORT;
  if (!m->repays_copy || needs_later_leaf (plan)
      || cost->growth > cost->gain * LW_GROWTH_PER_GAIN)
    return LW_COST_NO_GAIN;
  LW_FOR_EACH_LEAF (leaf, nest)
    if (nest->accesses > LW_MOST_STREAMS
        && lw_count_streams (plan->analysis, leaf) > LW_MOST_STREAMS)
      return LW_COST_STREAMS;
  return policy->limit_size && cost->growth > m->allowance ? LW_COST_PLAIN
                                                           : LW_ACCEPTED;
}

/* A test of the length is worth its own cost if it spares a short nest two
   others, or a split.  One for overlap counts twice; one for entry, which the
   program makes too, not at all.  */
static int
fewest_trips (const lw_plan *plan, const merits *m)
{
  int spared = plan->guard.count
               + lw_tests_for (plan, &plan->guard, LW_FOR_OVERLAP)
               - lw_tests_for (plan, &plan->guard, LW_FOR_ENTRY);
  int fewest = trips_to_repay_guard (plan);
  if (spared < 2 && !m->split_lanes)
    return 0;
  return m->split_lanes > fewest ? m->split_lanes : fewest;
}

lw_cost
lw_cost_of (const lw_plan *plan, const lw_policy *policy)
{
  lw_cost cost = { .growth = growth_of (plan) };
  merits m = { 0 };
  LW_FOR_EACH_LEAF (leaf, plan->analysis->nest)
    {
      leaf_terms t = terms_of (plan, leaf, policy);
      const lw_action *action = t.action;
      cost.saved += t.saved;
      cost.gain += t.gain;
      cost.joined += t.joined;
      cost.vectors += action->lanes && (action->chunk || action->independent);
      cost.vectors += (action->group > 0) + 2 * (action->rows > 0);
      cost.aids += (action->gate.count > 0) + (action->chunk > 1)
                   + action->force_vectorize;
      judge_action (&t, &cost);
      add_merits (&m, &t);
    }

  /* To test that a stride or a step is 1 is a gamble, for high stakes only. */
  if ((plan->analysis->unit_strides && !(cost.joined && m.has_vectors))
      || (plan->analysis->unit_steps && !m.has_vectors))
    find_fault (&cost, LW_WHOLE_PLAN, LW_COST_NO_GAIN, ~0u);
  find_fault (&cost, LW_WHOLE_PLAN, judge_limits (plan, policy, &cost, &m),
              ~0u);
  if (lw_is_copied (plan) && policy->use_cost_model
      && !(cost.joined && policy->must_flatten))
    {
      find_fault (&cost, LW_WHOLE_PLAN, judge_copy (plan, policy, &cost, &m),
                  ~0u);
      cost.fewest_trips = fewest_trips (plan, &m);
    }
  return cost;
}
