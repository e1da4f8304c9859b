/* Plans a nest under each set of assumptions that could change the answer:
   what tests can secure; that some symbols are 1 as well; what is proved.  */

#include "lib/nest/choose/choice.h"

typedef struct planning
{
  lw_planner *planner;
  const lw_nest *nest;
  const lw_policy *policy;
  const lw_observer *observer;
} planning;

/* Has every verb that could have applied to LEAF refused for VERDICT.  */
static void
refuse_leaf (const planning *p, const lw_analysis *analysis, int leaf,
             lw_verdict verdict, lw_outcome *outcome)
{
  const lw_policy *policy = p->policy;
  outcome[LW_WIDENED]
      = (lw_outcome){ analysis->widen.why && policy->widen, analysis->widen };
  outcome[LW_VERSIONED]
      = analysis->alias.why
            ? (lw_outcome){ true, analysis->alias }
            : (lw_outcome){ policy->alias && !outcome[LW_WIDENED].candidate,
                            verdict };
  outcome[LW_FLATTENED] = (lw_outcome){ true, verdict };
  outcome[LW_SPLIT]
      = (lw_outcome){ policy->split_alone && p->nest->loop[leaf].unroll > 1,
                      verdict };
}

/* Plans under ALLOWED, in the planner's memory number SLOT.  */
static lw_choice *
plan_under (const planning *p, const lw_allowed *allowed, int slot)
{
  lw_analysis *analysis = &p->planner->analysis[slot];
  lw_choice *choice = &p->planner->choice[slot];
  lw_verdict verdict = lw_analyse (analysis, p->nest, allowed);
  if (p->observer)
    p->observer->analysed (p->observer->context, analysis, verdict);

  choice->plan.analysis = analysis;
  choice->understood = analysis->understood;
  choice->analysed = !verdict.why;
  choice->pays = choice->needs_vectors = false;
  choice->cost = (lw_cost){ .fault = LW_WHOLE_PLAN, .why = verdict.why };
  if (choice->analysed)
    lw_choose_plan (choice, analysis, p->planner->candidate, p->policy,
                    p->observer);
  else
    LW_FOR_EACH_LEAF (leaf, p->nest)
      refuse_leaf (p, analysis, leaf, verdict, choice->outcome[leaf]);
  return choice;
}

static void
add_unit (lw_allowed *allowed, int symbol)
{
  for (int i = 0; i < allowed->units; i++)
    if (allowed->unit[i] == symbol)
      return;
  if (symbol >= LW_NODE_SYMBOL && allowed->units < LW_MAX_OPERANDS)
    allowed->unit[allowed->units++] = symbol;
}

/* Adds to ALLOWED the symbols that keep an access from being contiguous,
   unless the loop around its leaf walks along its rows.  */
static void
find_unit_strides (const lw_analysis *analysis, lw_allowed *allowed)
{
  const lw_nest *nest = analysis->nest;
  for (int a = 0; a < nest->accesses; a++)
    {
      const lw_poly *address = lw_address_of (analysis, a);
      int leaf = lw_access_node (nest, a)->loop;
      if (!lw_poly_known (address) || nest->access[a].size <= 0
          || !lw_is_only_child (nest, leaf) || !lw_is_leaf (nest, leaf))
        continue;
      lw_poly step
          = lw_poly_divide (lw_stride (address, leaf), nest->access[a].size);
      lw_poly row = lw_stride (address, leaf - 1);
      if (!lw_poly_is_constant (&row))
        add_unit (allowed, lw_poly_as_symbol (&step));
    }
  allowed->unit_strides = allowed->units > 0;
}

/* Adds to ALLOWED the symbols by which the accesses of LEAF move on.  */
static void
add_increments (const lw_analysis *analysis, int leaf, lw_allowed *allowed)
{
  const lw_nest *nest = analysis->nest;
  for (int a = 0; a < nest->accesses; a++)
    if (lw_is_in_memory (analysis, a, leaf) && nest->access[a].size > 0)
      {
        lw_poly step
            = lw_poly_divide (lw_stride (lw_address_of (analysis, a), leaf),
                              nest->access[a].size);
        add_unit (allowed, lw_poly_as_symbol (&step));
      }
  allowed->unit_steps = allowed->units > 0;
}

void
lw_find_strides (const lw_analysis *analysis, int leaf, int *symbols)
{
  lw_allowed found = { 0 };
  if (analysis->count[leaf].test == LW_NONE)
    add_unit (&found, lw_symbolic_step (analysis, leaf));
  else
    add_increments (analysis, leaf, &found);
  for (int i = 0; i < LW_LIKELY_VALUES; i++)
    symbols[i] = i < found.units ? found.unit[i] : 0;
}

/* Adds to ALLOWED the strides of the first leaf that HINTS have values for. */
static void
add_observed_strides (const lw_analysis *analysis, const lw_hints *hints,
                      lw_allowed *allowed)
{
  int symbols[LW_LIKELY_VALUES];
  lw_find_strides (analysis, lw_next_leaf (analysis->nest, LW_NONE), symbols);
  for (int i = 0; i < LW_LIKELY_VALUES; i++)
    if (symbols[i] && hints->stride[i])
      {
        allowed->excess[allowed->units] = hints->stride[i] - 1;
        add_unit (allowed, symbols[i]);
      }
  allowed->unit_steps = allowed->units > 0;
}

/* Adds to ALLOWED the steps that keep loops from being counted.  To count with
   any other value, the guard would have to divide by a variable.  */
static void
find_unit_steps (const lw_analysis *analysis, lw_allowed *allowed)
{
  for (int loop = 0; loop < analysis->nest->loops; loop++)
    if (analysis->count[loop].test == LW_NONE)
      add_unit (allowed, lw_symbolic_step (analysis, loop));
  allowed->unit_steps = allowed->units > 0;
}

/* Where PROVED lacks an effect, says why TESTED could not have it.  */
static void
inherit_outcomes (lw_choice *proved, const lw_choice *tested)
{
  LW_FOR_EACH_LEAF (leaf, proved->plan.analysis->nest)
    for (int e = 0; e < LW_SPLIT; e++)
      if (e == LW_FLATTENED ? proved->plan.action[leaf].merged == leaf
                            : proved->outcome[leaf][e].verdict.why)
        proved->outcome[leaf][e] = tested->outcome[leaf][e];
}

const lw_choice *
lw_plan_nest (lw_planner *planner, const lw_nest *nest,
              const lw_policy *policy, const lw_observer *observer)
{
  const planning p = { planner, nest, policy, observer };
  lw_allowed allowed = { .tests = true,
                         .widen = policy->widen,
                         .alias = policy->alias,
                         .bounds = policy->bounds,
                         .periods = policy->periods,
                         .unlikely_tests = !policy->use_cost_model };
  const lw_choice *tested = plan_under (&p, &allowed, 0);

  lw_allowed with_units = allowed;
  if (policy->alias && (policy->hints.stride[0] || policy->hints.stride[1])
      && (tested->analysed || tested->cost.why == LW_NEST_UNCOUNTED))
    add_observed_strides (tested->plan.analysis, &policy->hints, &with_units);
  else if (tested->analysed && policy->stands_alone)
    {
      /* Such a routine takes its strides from its caller, as those of BLAS do.
       */
      const lw_body *body = &tested->plan.analysis->body[0];
      if (policy->alias && !policy->versions_strides && !body->lanes
          && !body->group)
        add_increments (tested->plan.analysis, 0, &with_units);
    }
  else if (tested->analysed && policy->flatten)
    find_unit_strides (tested->plan.analysis, &with_units);
  else if (tested->cost.why == LW_NEST_UNCOUNTED && policy->alias)
    find_unit_steps (tested->plan.analysis, &with_units);
  if (with_units.units)
    {
      const lw_choice *specialised = plan_under (&p, &with_units, 1);

      /* Even if it does not pay, it says more of a loop that has no other
       * count.  */
      if (specialised->pays || (!tested->analysed && specialised->analysed))
        return specialised;
    }

  if (!tested->analysed || tested->pays || !lw_is_copied (&tested->plan)
      || nest->in_stretches || lw_has_mode (nest))
    return tested;
  LW_FOR_EACH_LEAF (leaf, nest)
    if (lw_is_marked_in_place (tested, leaf))
      return tested;

  /* A copy does not pay, but what can be proved may.  */
  allowed.tests = false;
  lw_choice *proved = plan_under (&p, &allowed, 1);
  if (!proved->pays)
    return tested;
  inherit_outcomes (proved, tested);
  return proved;
}
