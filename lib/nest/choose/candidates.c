/* Offers each leaf to the transformations, in every combination of their
   variants, and keeps the candidate that the cost model likes best.  */

#include "lib/nest/choose/choice.h"

static const struct transformation
{
  const char *name;
  lw_proposer *propose;
  int variants;
  lw_effect effect;
} transformations[] = {
#define LW_TRANSFORMATION(name, variants, effect)                             \
  { #name, lw_propose_##name, variants, effect },
#include "lib/nest/propose/transformations.def"
#undef LW_TRANSFORMATION
};

/* The search for the action of one leaf.  */
typedef struct search
{
  lw_choice *best;
  lw_plan *candidate;
  const lw_policy *policy;
  const lw_observer *observer;
  int leaf;

  /* Why each effect was lost: the first reason that was its own, and the last
     that was a whole plan's.  */
  lw_verdict own[LW_EFFECTS], shared[LW_EFFECTS];
} search;

static bool
is_cheaper (const lw_cost *a, const lw_cost *b, const lw_policy *policy)
{
  if (a->fault != b->fault)
    return a->fault < b->fault;
  if (a->joined != b->joined
      && (policy->must_flatten || !policy->use_cost_model))
    return a->joined > b->joined;
  if (a->gain != b->gain)
    return a->gain > b->gain;
  if (a->vectors != b->vectors)
    return a->vectors > b->vectors;
  return a->aids >= b->aids;
}

static void
note_fault (search *s, const lw_plan *plan, const lw_cost *cost)
{
  unsigned lost = cost->blamed & lw_effects_of (plan, s->leaf, s->policy);
  for (int e = 0; e < LW_EFFECTS; e++)
    if (lost >> e & 1 && cost->fault == LW_WHOLE_PLAN)
      s->shared[e] = lw_verdict_on (cost->why, LW_NONE);
    else if (lost >> e & 1 && !s->own[e].why)
      s->own[e] = lw_verdict_on (cost->why, LW_NONE);
}

static void
consider (search *s, const lw_plan *plan)
{
  lw_cost cost = lw_cost_of (plan, s->policy);
  if (s->observer)
    s->observer->costed (s->observer->context, plan, s->leaf, &cost);
  if (cost.blamed)
    note_fault (s, plan, &cost);
  if (is_cheaper (&cost, &s->best->cost, s->policy))
    {
      lw_copy_plan (&s->best->plan, plan);
      s->best->cost = cost;
    }
}

/* Tries PLAN without and with each transformation from number FIRST on.  */
static void
extend (search *s, const lw_plan *plan, int first)
{
  if (first == LW_TRANSFORMATIONS)
    {
      consider (s, plan);
      return;
    }
  extend (s, plan, first + 1);

  const struct transformation *t = &transformations[first];
  lw_plan *next = &s->candidate[first + 1];
  for (int variant = 0; variant < t->variants; variant++)
    {
      lw_copy_plan (next, plan);
      lw_proposal proposal = t->propose (next, s->leaf, variant, s->policy);
      if (!proposal.applies)
        continue;
      if (!proposal.verdict.why)
        {
          extend (s, next, first + 1);
          continue;
        }
      if (s->observer)
        s->observer->refused (s->observer->context, t->name, s->leaf,
                              proposal.verdict);
      if (!s->own[t->effect].why)
        s->own[t->effect] = proposal.verdict;
      return;
    }
}

static void
choose_action (search *s)
{
  lw_copy_plan (&s->candidate[0], &s->best->plan);
  extend (s, &s->candidate[0], 0);
  for (int e = 0; e < LW_EFFECTS; e++)
    {
      lw_verdict verdict = s->own[e].why ? s->own[e] : s->shared[e];
      s->best->outcome[s->leaf][e] = (lw_outcome){ verdict.why, verdict };
    }
}

/* Whether the plan of CHOICE would be refused if no leaf had lanes.  */
static bool
needs_vectors (const lw_choice *choice, lw_plan *scalar,
               const lw_policy *policy)
{
  const lw_analysis *analysis = choice->plan.analysis;
  bool has_lanes = false;
  lw_copy_plan (scalar, &choice->plan);
  LW_FOR_EACH_LEAF (leaf, analysis->nest)
    {
      lw_action *action = &scalar->action[leaf];
      if (analysis->body[leaf].is_library_call)
        continue;
      has_lanes |= action->lanes > 0 || lw_needs_slp (action);
      action->group = action->rows = action->period = 0;
      action->lanes = action->independent = action->chunk = 0;
      action->gate.count = 0;
      action->force_vectorize = false;
    }
  return has_lanes && policy->use_cost_model
         && lw_cost_of (scalar, policy).fault;
}

/* Turns the reasons for lost effects into what is to be said of LEAF.  */
static void
settle_outcomes (lw_choice *choice, int leaf, const lw_policy *policy)
{
  const lw_analysis *analysis = choice->plan.analysis;
  lw_outcome *outcome = choice->outcome[leaf];
  unsigned effects = lw_effects_of (&choice->plan, leaf, policy);
  lw_verdict verdict = lw_verdict_on (choice->cost.why, LW_NONE);
  for (int e = 0; e < LW_EFFECTS; e++)
    if (e == LW_FLATTENED ? !outcome[e].verdict.why : effects >> e & 1)
      outcome[e] = (lw_outcome){ true, verdict };

  if (!outcome[LW_WIDENED].candidate && analysis->widen.why && policy->widen)
    outcome[LW_WIDENED] = (lw_outcome){ true, analysis->widen };
  if (!outcome[LW_VERSIONED].candidate && analysis->alias.why)
    outcome[LW_VERSIONED] = (lw_outcome){ true, analysis->alias };
  if (lw_is_marked_in_place (choice, leaf))
    outcome[LW_SPLIT].verdict.why = LW_ACCEPTED;
}

void
lw_choose_plan (lw_choice *choice, const lw_analysis *analysis,
                lw_plan *candidate, const lw_policy *policy,
                const lw_observer *observer)
{
  lw_start_plan (&choice->plan, analysis);
  choice->cost = (lw_cost){ .fault = LW_POINTLESS };
  LW_FOR_EACH_LEAF (leaf, analysis->nest)
    choose_action (&(search){ .best = choice,
                              .candidate = candidate,
                              .policy = policy,
                              .observer = observer,
                              .leaf = leaf });

  choice->needs_vectors
      = !choice->cost.fault && needs_vectors (choice, candidate, policy);
  if (!choice->cost.fault && choice->cost.fewest_trips)
    lw_add_length_test (&choice->plan, choice->cost.fewest_trips);
  if (!choice->cost.fault && policy->use_cost_model)
    lw_add_wait_test (&choice->plan);
  /* Backstop: each transformation has demanded what is verified here.  */
  if (!choice->cost.fault && !lw_verify (&choice->plan))
    choice->cost.why = LW_NEST_UNVERIFIED;
  choice->pays = !choice->cost.why;
  choice->allows_epilogue = policy->plain && policy->vector_epilogue;
  LW_FOR_EACH_LEAF (leaf, analysis->nest)
    settle_outcomes (choice, leaf, policy);
}

bool
lw_is_marked_in_place (const lw_choice *choice, int leaf)
{
  const lw_action *action = &choice->plan.action[leaf];
  return choice->analysed && !choice->pays && action->force_vectorize
         && !choice->plan.analysis->nest->in_stretches && !action->chunk
         && !choice->cost.saved && !choice->cost.joined
         && (choice->allows_epilogue
             || lw_fills_whole_vectors (&choice->plan, leaf));
}
