/* What a trip of a leaf no longer does once the guard holds.  */

#include "lib/nest/choose/cost.h"

static bool
is_followed (const lw_nest *nest, int leaf, int access)
{
  return nest->follows (nest->compiler, leaf, access);
}

static bool
is_in (const lw_nest *nest, int leaf, int access)
{
  return lw_access_node (nest, access)->loop == leaf;
}

bool
lw_is_hindered (const lw_nest *nest, int leaf)
{
  for (int a = 0; a < nest->accesses; a++)
    if (is_in (nest, leaf, a) && !is_followed (nest, leaf, a))
      return true;
  return !is_followed (nest, leaf, LW_NONE);
}

/* Whether the fast nest would extend an index that the compiler only advances:
   there, unlike in the original, it may wrap.  Of a conditional access that
   shows only after unswitching, so only a review can tell.  */
static bool
loses_a_stream (const lw_plan *plan, int leaf, const lw_policy *policy)
{
  const lw_analysis *analysis = plan->analysis;
  bool unreviewed = policy->unswitches && !lw_is_copied (plan);
  const lw_nest *nest = analysis->nest;
  for (int a = 0; a < nest->accesses && analysis->widen.why; a++)
    if (is_in (nest, leaf, a) && !lw_poly_known (lw_address_of (analysis, a))
        && ((unreviewed && !lw_access_node (nest, a)->always)
            || is_followed (nest, leaf, a)))
      return true;
  return false;
}

/* Whether node N is a branch at which the compiler would cut its loop in two:
   one that orders a counter and an invariant.  */
static bool
is_split_point (const lw_analysis *analysis, int n)
{
  const lw_node *node = &analysis->nest->node[n];
  if (node->operation != LW_BRANCH || node->comparison == LW_SAME
      || node->comparison == LW_DIFFERENT)
    return false;
  int a = node->operand[0], b = node->operand[1];
  bool a_varies = analysis->varies[a] >> node->loop;
  bool b_varies = analysis->varies[b] >> node->loop;
  return a_varies != b_varies && lw_is_recurrence (analysis, a_varies ? a : b);
}

/* Whether LEAF has a stride that is a variable, for which the compiler would
   make a version where it is 1.  */
static bool
has_variable_stride (const lw_analysis *analysis, int leaf)
{
  const lw_nest *nest = analysis->nest;
  for (int a = 0; a < nest->accesses; a++)
    {
      lw_poly stride = lw_stride (lw_address_of (analysis, a), leaf);
      if (is_in (nest, leaf, a) && stride.terms == 1
          && lw_poly_only_symbol (&stride) && is_followed (nest, leaf, a))
        return true;
    }
  return false;
}

/* Whether the one border of a stretch is a branch at which the compiler would
   cut the loop in two, so that both parts get vectors.  */
static bool
has_one_split_point (const lw_analysis *analysis)
{
  const lw_nest *nest = analysis->nest;
  if (analysis->stretch.borders != 1 || analysis->stretch.has_ring
      || nest->loop[0].open_ended)
    return false;
  for (int n = 0; n < nest->nodes; n++)
    if (lw_is_check (analysis, n) && nest->node[n].comparison < LW_SAME)
      return !analysis->stretch.spans_zero && is_followed (nest, 0, LW_NONE)
             && !(analysis->cells && lw_is_hindered (nest, 0));
  return false;
}

bool
lw_loses_to_original (const lw_plan *plan, int leaf, const lw_policy *policy)
{
  const lw_analysis *analysis = plan->analysis;
  const lw_nest *nest = analysis->nest;
  if (loses_a_stream (plan, leaf, policy)
      || (policy->splits_loops && has_one_split_point (analysis)))
    return true;

  /* The fast loop has to stay scalar, and no fallback would show the loss.  */
  if ((analysis->body[leaf].stays_scalar || analysis->body[leaf].has_chain)
      && nest->vector_bytes && policy->vector_checks && !lw_is_copied (plan))
    return true;

  /* With no fallback, nothing shows afterwards that unswitching or versioning
     would have given the original a constant stride.  */
  if (policy->versions_strides && !lw_is_copied (plan)
      && has_variable_stride (analysis, leaf))
    return true;
  bool may_unswitch = policy->unswitches && !lw_is_copied (plan);
  for (int n = 0; n < nest->nodes; n++)
    if (nest->node[n].loop == leaf
        && ((policy->splits_loops && nest->loop[leaf].exits_at_latch
             && is_split_point (analysis, n) && !lw_is_hindered (nest, leaf))
            || (may_unswitch && lw_is_choice (analysis, n))))
      return true;
  return false;
}

/* Whether the vectoriser needs no help with the cells: it tests invariant
   loads for overlap itself.  Where it would not, interleaved streams still
   take too many shuffles to be worth a copy.  Fields that are treated alike
   take none, but it hoists no group of loads.  */
static bool
vectoriser_copes (const lw_plan *plan, int leaf, const lw_policy *policy)
{
  const lw_analysis *analysis = plan->analysis;
  for (int c = 0; c < analysis->cells; c++)
    if (analysis->cell[c].store != LW_NONE)
      return false;
  int fields = analysis->body[leaf].interleave;
  if (fields > 1 && lw_treats_fields_alike (analysis, leaf, fields))
    return false;
  return policy->use_cost_model && analysis->body[leaf].lanes
         && lw_tests_for (plan, &plan->guard, LW_FOR_OVERLAP) < LW_MANY_STREAMS
         && (policy->vector_checks || analysis->body[leaf].interleave > 1)
         && !lw_is_hindered (analysis->nest, leaf);
}

/* The addresses that the compiler works out afresh in each trip, and that the
   fast nest only advances.  */
static int
addresses_saved (const lw_analysis *analysis, int leaf)
{
  const lw_nest *nest = analysis->nest;
  int count = 0;
  for (int a = 0; a < nest->accesses; a++)
    count += is_in (nest, leaf, a) && lw_access_node (nest, a)->always
             && analysis->cell_of[a] == LW_NONE
             && lw_poly_known (lw_address_of (analysis, a))
             && !is_followed (nest, leaf, a);
  return count;
}

/* What the nodes of a leaf save, by kind.  */
typedef struct tally
{
  int extensions, checks; /* How many.  */
  int accesses, hoisted; /* Instructions; the second are saved by the first. */
} tally;

static tally
tally_nodes (const lw_analysis *analysis, int leaf)
{
  tally t = { .checks = lw_checks_from (analysis, leaf) };
  for (int n = 0; n < analysis->nest->nodes; n++)
    {
      const lw_node *node = &analysis->nest->node[n];
      if (node->loop != leaf)
        continue;
      bool varies = analysis->varies[n] >> leaf;
      t.extensions += analysis->value[n].assumed && node->always && varies;
      if (lw_is_access (node) && lw_cell_of (analysis, n))
        t.accesses
            += node->operation == LW_STORE ? LW_STORE_COST : LW_LOAD_COST;
      else if (node->selects_mode
               || (node->function != LW_OPAQUE && lw_is_border (analysis, n)))
        t.checks++;
      else if (node->operation == LW_ENTRY_TEST)
        t.hoisted += lw_is_check (analysis, n)      ? 0
                     : analysis->nest->in_stretches ? LW_TEST_COST
                                                    : LW_CALL_COST;
      else if (node->operation == LW_FUNCTION || node->operation == LW_PRODUCT)
        t.hoisted += !varies;
    }
  return t;
}

int
lw_divisions_saved (const lw_analysis *analysis)
{
  const lw_nest *nest = analysis->nest;
  int divisions = 0;
  for (int n = 0; n < nest->nodes && nest->in_stretches; n++)
    divisions += nest->node[n].function == LW_REMAINDER
                 && nest->node[n].may_trap && nest->node[n].always
                 && lw_is_border (analysis, n);
  return divisions;
}

lw_savings
lw_savings_of (const lw_plan *plan, int leaf, const lw_policy *policy)
{
  const lw_analysis *analysis = plan->analysis;
  bool has_lanes = analysis->body[leaf].lanes;
  tally t = tally_nodes (analysis, leaf);

  /* A counter that may wrap costs a loop its vectors, as an extension does. */
  bool wrap_test = lw_tests_for (plan, &plan->guard, LW_FOR_WRAP);
  if (!t.extensions && wrap_test && has_lanes)
    t.extensions = 1;
  if (t.extensions && !lw_is_hindered (analysis->nest, leaf))
    t.extensions = 0;

  lw_savings savings
      = { LW_EXTENSION_COST * t.extensions + LW_TEST_COST * t.checks
              + (t.accesses ? t.accesses + t.hoisted : 0),
          t.extensions || wrap_test, t.accesses > 0 };
  if (!t.hoisted && !t.checks && vectoriser_copes (plan, leaf, policy))
    savings.instructions = 0;
  savings.instructions += LW_DIVISION_COST * lw_divisions_saved (analysis);
  if (savings.instructions && !has_lanes)
    savings.instructions += addresses_saved (analysis, leaf);
  return savings;
}
