/* The order in which the analysis assumes, demands and gives up.  */

#include "lib/nest/analyse/analysis.h"

int
lw_base_of (const lw_analysis *analysis, const lw_poly *address)
{
  for (int i = 0; i < address->terms; i++)
    {
      int symbol = lw_first_symbol (address->term[i].monomial);
      if (analysis->guard.bounds.symbol[symbol].type.is_pointer)
        return symbol;
    }
  return 0;
}

bool
lw_is_offset_from (const lw_analysis *analysis, const lw_poly *address,
                   int base)
{
  lw_poly own = lw_poly_with (address, base, base);
  lw_poly offset = lw_poly_without (address, base, base);
  return lw_poly_as_symbol (&own) == base && !lw_base_of (analysis, &offset);
}

bool
lw_overruns_object (const lw_analysis *analysis, const lw_poly *address,
                    int64_t size)
{
  int base = lw_base_of (analysis, address);
  if (!base)
    return false;
  lw_interval object = analysis->nest->node[base - LW_NODE_SYMBOL].object;
  lw_poly offset = lw_poly_without (address, base, base);
  int64_t at = lw_poly_constant_term (&offset);
  return object.low != object.high && lw_poly_is_constant (&offset)
         && (at < object.low || at > object.high - size);
}

static void
describe_symbols (lw_analysis *analysis)
{
  const lw_nest *nest = analysis->nest;
  lw_symbol *symbol = analysis->guard.bounds.symbol;
  for (int s = 0; s < LW_NODE_SYMBOL; s++)
    symbol[s] = (lw_symbol){ .range = { 0, INT64_MAX } };
  symbol[LW_STRETCH].type.width = (uint8_t) nest->address_width;

  symbol += LW_NODE_SYMBOL;
  for (int n = 0; n < nest->nodes; n++)
    {
      const lw_node *node = &nest->node[n];
      bool has_range = node->loop == LW_NONE && node->type.width
                       && lw_is_used (analysis, n);
      symbol[n] = (lw_symbol){ node->type, LW_NEVER,
                               has_range ? node->range
                                         : lw_scalar_range (node->type) };
      if (node->operation == LW_CONVERT)
        {
          symbol[n].type = nest->node[node->operand[0]].type;
          symbol[n].range = lw_scalar_range (symbol[n].type);
        }
      if (node->operation == LW_BRANCH)
        symbol[n] = (lw_symbol){ { 1, false, false }, LW_NEVER, { 0, 1 } };
    }
}

static void
start_round (lw_analysis *analysis, const lw_allowed *allowed)
{
  lw_guard *guard = &analysis->guard;
  guard->stage = guard->tests = guard->bounds.facts = guard->bounds.relations
      = 0;
  guard->address_width = analysis->nest->address_width;
  guard->guard_width = analysis->nest->guard_width;
  guard->proofs_only = !allowed->tests;
  analysis->settled = false;
  describe_symbols (analysis);
}

/* Whether every symbol in P can still be computed: a test that was made from
   the first recurrences outlives them.  */
static bool
is_computable (const lw_analysis *analysis, const lw_poly *p)
{
  for (int i = 0; i < p->terms; i++)
    for (lw_monomial m = p->term[i].monomial; m; m = lw_other_symbols (m))
      {
        int n = lw_first_symbol (m) - LW_NODE_SYMBOL;
        if (n < 0)
          return false;
        const lw_node *node = &analysis->nest->node[n];
        if (analysis->foreseeable[n] || node->operation == LW_LOAD)
          continue;
        for (int j = 0; j < node->operands; j++)
          if (!lw_has_symbol_operand (analysis, node, j))
            return false;
      }
  return true;
}

/* Asks that the entry test or border N holds.  Sets *WAITING if that has to
   wait for the counts.  */
static bool
demand_entry_test (lw_analysis *analysis, int n, bool *waiting)
{
  lw_guard *guard = &analysis->guard;
  int first = guard->tests;
  bool check = lw_is_check (analysis, n);
  bool late = check && !lw_has_first_check (analysis, n);
  *waiting |= late;
  if (lw_is_border (analysis, n) ? !lw_demand_border (analysis, n)
      : check ? !late && !lw_demand_first_check (analysis, n)
              : !lw_demand_comparison (analysis, n))
    return false;
  for (int t = first; t < guard->tests; t++)
    guard->test[t].subject[0] = n;
  return true;
}

static bool
ends_a_stage (const lw_analysis *analysis, int n)
{
  return analysis->nest->node[n].operation == LW_ENTRY_TEST
         || lw_is_cleared (analysis, n);
}

/* A check that has to wait for the counts holds the guard at its stage.  */
static lw_verdict
demand_entry_tests (lw_analysis *analysis)
{
  bool waiting = false;
  lw_start_stretch (analysis);
  for (int n = 0; n < analysis->nest->nodes; n++)
    if (ends_a_stage (analysis, n) || lw_is_border (analysis, n))
      {
        if (!(lw_is_cleared (analysis, n)
                  ? lw_demand_cleared (analysis, n)
                  : demand_entry_test (analysis, n, &waiting)))
          return lw_verdict_on (LW_NEST_VARYING_BRANCH, n);
        if (!waiting && ends_a_stage (analysis, n))
          lw_reach_stage (&analysis->guard, lw_stage_after (n));
      }
  return lw_verdict_on (LW_ACCEPTED, LW_NONE);
}

static bool
demand_same (lw_analysis *analysis, int symbol, lw_poly value,
             lw_purpose purpose)
{
  lw_scalar type = analysis->guard.bounds.symbol[symbol].type;
  lw_relation relation = { LW_SAME, type, lw_poly_symbol (symbol), value };
  return lw_demand (&analysis->guard, relation, purpose);
}

/* Finds the recurrences, and again with what the entry tests and the unit
   strides teach: w > 0 makes (size_t) w a plain w.  */
static lw_verdict
find_recurrences_past_entry (lw_analysis *analysis, const lw_allowed *allowed)
{
  lw_guard *guard = &analysis->guard;
  lw_find_recurrences (analysis, true);
  lw_find_ready_symbols (analysis, true);
  lw_verdict verdict = demand_entry_tests (analysis);
  if (verdict.why)
    return verdict;
  for (int i = 0; i < allowed->units; i++)
    {
      lw_poly unit = lw_poly_symbol (allowed->unit[i]);
      const lw_poly *now
          = lw_poly_of (analysis, allowed->unit[i] - LW_NODE_SYMBOL);
      /* A stride that cannot be that stays as it is.  */
      if (lw_poly_equal (now, &unit))
        demand_same (analysis, allowed->unit[i],
                     lw_poly_constant (1 + allowed->excess[i]), LW_FOR_STRIDE);
    }
  if (guard->tests == 0)
    return verdict;

  lw_find_recurrences (analysis, false);
  lw_find_ready_symbols (analysis, false);
  for (int t = 0; t < guard->tests; t++)
    /* Backstop: more facts should only make more values invariant.  */
    if (!is_computable (analysis, &guard->test[t].relation.left)
        || !is_computable (analysis, &guard->test[t].relation.right))
      return lw_verdict_on (LW_NEST_VARYING_BRANCH, guard->test[t].subject[0]);

  /* They hold of the first recurrences, and have to hold of these.  */
  int tests = guard->tests;
  verdict = demand_entry_tests (analysis);
  for (int t = tests; t < guard->tests; t++)
    guard->test[t].purpose = LW_FOR_COUNT;
  return verdict;
}

/* Returns false if a cell was given up.  */
static bool
demand_reloads (lw_analysis *analysis)
{
  for (int c = 0; c < analysis->cells; c++)
    {
      int first = analysis->cell[c].first, input = analysis->holds[first];
      if (input != LW_NONE
          && !demand_same (
              analysis, LW_NODE_SYMBOL + analysis->nest->access[first].node,
              lw_poly_symbol (LW_NODE_SYMBOL + input), LW_FOR_RELOAD))
        {
          analysis->left_in_memory[first] = true;
          return false;
        }
    }
  return true;
}

/* Sets *AGAIN if a count of niter's was given up.  */
static lw_verdict
demand_counts (lw_analysis *analysis, bool *again)
{
  *again = false;
  for (int loop = 0; loop < analysis->nest->loops; loop++)
    if (analysis->count[loop].test == LW_NONE)
      return lw_verdict_on (LW_NEST_UNCOUNTED, LW_NONE);
  lw_refusal why = LW_ACCEPTED;
  for (int loop = 0; loop < analysis->nest->loops && !why; loop++)
    {
      why = lw_demand_count (analysis, loop);
      if (why == LW_NEST_COUNT_UNTESTABLE && analysis->count[loop].by_niter)
        *again = analysis->niter_unusable[loop] = true;
    }
  if (!why && analysis->nest->in_stretches && !lw_end_stretch (analysis))
    why = LW_NEST_COUNT_UNTESTABLE;
  return lw_verdict_on (why, LW_NONE);
}

static lw_verdict
demand_checks (lw_analysis *analysis, const lw_allowed *allowed)
{
  for (int n = 0; n < analysis->nest->nodes; n++)
    if (lw_is_check (analysis, n) && !lw_is_border (analysis, n)
        && !(allowed->bounds && lw_demand_check (analysis, n)))
      return lw_verdict_on (LW_NEST_VARYING_BRANCH, n);
    else if (ends_a_stage (analysis, n))
      lw_reach_stage (&analysis->guard, lw_stage_after (n));
  return lw_verdict_on (LW_ACCEPTED, LW_NONE);
}

/* A choice gives addresses a range, but a stride that is no constant.  Where
   no test needs the range, GCC does better by unswitching.  Returns false if
   choices were given up.  */
static bool
keep_useful_choices (lw_analysis *analysis)
{
  for (int n = 0; n < analysis->nest->nodes && !analysis->cells; n++)
    if (lw_is_choice (analysis, n) && !lw_checks_from (analysis, 0)
        && !analysis->nest->in_stretches)
      {
        analysis->choices_unknown = true;
        return false;
      }
  return true;
}

/* Whether the analysis can do without the tests for node N.  If so, it will.
 */
static bool
give_up (lw_analysis *analysis, int n)
{
  if (n == LW_NONE)
    return false;
  if (lw_is_cleared (analysis, n))
    {
      analysis->clearing[analysis->nest->node[n].access] = LW_UNCLEARABLE;
      lw_find_certain_uses (analysis);
      return true;
    }
  bool was_border = analysis->may_be_border[n];
  analysis->may_be_border[n] = false;
  return was_border;
}

static void
assume_everything (lw_analysis *analysis, const lw_allowed *allowed)
{
  const lw_nest *nest = analysis->nest;
  analysis->widen = analysis->alias = lw_verdict_on (LW_ACCEPTED, LW_NONE);
  for (int n = 0; n < nest->nodes; n++)
    analysis->left_narrow[n] = analysis->left_in_place[n] = false;
  for (int a = 0; a < nest->accesses; a++)
    analysis->left_in_memory[a] = !allowed->alias;

  for (int loop = 0; loop < nest->loops; loop++)
    analysis->niter_unusable[loop] = false;
  analysis->choices_unknown = false;
  lw_choose_borders (analysis);
  lw_find_certain_uses (analysis);
}

/* Finds the values, the counts, the cells and the guard.  */
static lw_verdict
settle (lw_analysis *analysis, const lw_allowed *allowed)
{
  assume_everything (analysis, allowed);

  /* Each round but the last gives something up for good.  */
  for (;;)
    {
      start_round (analysis, allowed);
      lw_verdict verdict = find_recurrences_past_entry (analysis, allowed);
      if (verdict.why && give_up (analysis, verdict.culprit))
        continue;
      if (verdict.why)
        return verdict;
      if (!lw_keep_doubtful_values_in_place (analysis))
        continue;
      lw_demand_cycles (analysis, allowed);
      if (!lw_settle_cells (analysis) || !keep_useful_choices (analysis)
          || !lw_keep_useful_extensions (analysis, allowed)
          || !demand_reloads (analysis))
        continue;

      analysis->guard.proofs_only = !allowed->tests || !allowed->widen;
      bool again;
      verdict = demand_counts (analysis, &again);
      if (verdict.why && !again)
        return verdict;
      if (again || !lw_demand_no_wrap (analysis))
        continue;

      analysis->guard.proofs_only = !allowed->tests;
      verdict = demand_checks (analysis, allowed);
      analysis->settled = !verdict.why && lw_demand_steady_headers (analysis)
                          && lw_demand_private_cells (analysis);
      if (verdict.why || analysis->settled)
        return verdict;
    }
}

/* Clears more loads, if that may help.  Only a first round, which has given
   up no cell, shows which.  */
static bool
clear_more (lw_analysis *analysis, const lw_allowed *allowed)
{
  assume_everything (analysis, allowed);
  start_round (analysis, allowed);
  lw_find_recurrences (analysis, true);
  return lw_clear_loads (analysis);
}

static bool
lacks_cells (const lw_analysis *analysis, lw_verdict verdict)
{
  return verdict.why || analysis->alias.why == LW_ALIAS_INDIRECT;
}

/* The same, with loads cleared if the nest needs that and it helps.  */
static lw_verdict
settle_with_clearing (lw_analysis *analysis, const lw_allowed *allowed)
{
  for (int a = 0; a < analysis->nest->accesses; a++)
    analysis->clearing[a] = LW_UNTRIED;
  lw_verdict verdict = settle (analysis, allowed);
  if (!lacks_cells (analysis, verdict) || !allowed->tests || !allowed->alias
      || !lw_may_need_clearing (analysis))
    return verdict;

  while (clear_more (analysis, allowed))
    {
      verdict = settle (analysis, allowed);
      if (!lacks_cells (analysis, verdict))
        return verdict;
    }
  for (int a = 0; a < analysis->nest->accesses; a++)
    analysis->clearing[a] = LW_UNTRIED;
  return settle (analysis, allowed);
}

lw_verdict
lw_analyse (lw_analysis *analysis, const lw_nest *nest,
            const lw_allowed *allowed)
{
  analysis->nest = nest;
  analysis->unit_strides = allowed->unit_strides;
  analysis->unit_steps = allowed->unit_steps;
  lw_verdict verdict = settle_with_clearing (analysis, allowed);
  analysis->understood = !verdict.why;
  if (!verdict.why)
    verdict = lw_find_kept (analysis);
  if (verdict.why)
    return verdict;
  lw_merge_limits (&analysis->guard);
  LW_FOR_EACH_LEAF (leaf, nest)
    lw_describe_body (analysis, leaf, allowed);
  return verdict;
}
