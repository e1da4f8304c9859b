/* The cost model: whether what is legal is also worth doing.  */

#include "lib/nest/propose/plan.h"

enum
{
  /* Scalar code is copied only to lose this part of its instructions.  */
  WORTHWHILE_SHARE = 8,
  THRIFTY_SHARE = 4,

  /* A store in each trip also keeps later passes from their work.  */
  STORE_COST = 3,

  /* What a call that the guard sets aside is counted as.  */
  CALL_COST = 8,

  /* A comparison and a branch.  */
  CHECK_COST = 2,

  /* The overhead of a row is lost in a longer scalar body.  */
  SMALL_BODY = 24,

  /* What a row costs, spread over its trips.  */
  ROW_COST = 2,

  /* So many instructions may be added for each that a trip saves.  */
  GROWTH_PER_GAIN = 16,

  /* Where size counts, fewer, and no more than so many to one nest.  */
  THRIFTY_GROWTH_PER_GAIN = 6,
  THRIFTY_GROWTH = 64,

  MANY_LANES = 8,
  FEWEST_TRIPS = 4
};

static bool
is_innermost (const lw_nest *nest, int access)
{
  return lw_access_node (nest, access)->loop == lw_innermost (nest);
}

/* Whether the compiler fails to see through an extension in the body.  */
static bool
is_hindered (const lw_nest *nest)
{
  for (int a = 0; a < nest->accesses; a++)
    if (is_innermost (nest, a) && !nest->follows (nest->compiler, a))
      return true;
  return !nest->follows (nest->compiler, LW_NONE);
}

/* Whether the vectoriser needs no help with the cells: it tests invariant
   loads for overlap itself.  Where it would not, interleaved streams still
   take too many shuffles to be worth a copy.  */
static bool
vectoriser_copes (const lw_plan *plan, const lw_policy *policy)
{
  const lw_analysis *analysis = &plan->analysis;
  for (int c = 0; c < analysis->cells; c++)
    if (analysis->cell[c].store != LW_NONE)
      return false;
  return policy->use_cost_model && plan->lanes
         && lw_overlap_tests (plan, plan->guard) < LW_MANY_STREAMS
         && (policy->vector_checks || lw_is_interleaved (plan))
         && !is_hindered (analysis->nest);
}

/* The addresses that the compiler works out afresh in each trip, and that the
   fast nest only advances.  */
static int
addresses_saved (const lw_plan *plan)
{
  const lw_nest *nest = plan->analysis.nest;
  int count = 0;
  for (int a = 0; a < nest->accesses; a++)
    count += is_innermost (nest, a) && lw_access_node (nest, a)->always
             && !lw_cell_of (&plan->analysis, nest->access[a].node)
             && lw_poly_known (lw_address_of (&plan->analysis, a))
             && !nest->follows (nest->compiler, a);
  return count;
}

int
lw_instructions_saved (lw_plan *plan, const lw_policy *policy)
{
  const lw_analysis *analysis = &plan->analysis;
  const lw_nest *nest = analysis->nest;
  int innermost = lw_innermost (nest), extensions = 0, hoisted = 0,
      accesses = 0;
  for (int n = 0; n < nest->nodes; n++)
    {
      const lw_node *node = &nest->node[n];
      if (node->loop != innermost)
        continue;
      extensions += analysis->value[n].assumed && node->always
                    && plan->varies[n] >> innermost;
      if (node->operation == LW_LOAD || node->operation == LW_STORE)
        accesses += !lw_cell_of (analysis, n)     ? 0
                    : node->operation == LW_STORE ? STORE_COST
                                                  : 1;
      else if (node->operation == LW_ENTRY_TEST)
        hoisted += lw_is_check (analysis, n) ? 0 : CALL_COST;
      else if (node->operation == LW_FUNCTION || node->operation == LW_PRODUCT)
        hoisted += !(plan->varies[n] >> innermost);
    }

  bool wrap_test = false;
  for (int t = 0; t < analysis->guard.tests; t++)
    wrap_test |= analysis->guard.test[t].purpose == LW_FOR_WRAP;
  if (!extensions && wrap_test && plan->lanes)
    extensions = 1;
  if (extensions && !is_hindered (nest))
    extensions = 0;
  plan->widen.candidate |= extensions || wrap_test;
  int checks = lw_checks_from (analysis, innermost);
  plan->alias.candidate |= accesses > 0 || lw_checks_from (analysis, 0);
  int saved = 2 * extensions + CHECK_COST * checks
              + (accesses ? accesses + hoisted : 0);
  if (!saved || (!hoisted && !checks && vectoriser_copes (plan, policy)))
    return 0;
  return plan->lanes ? saved : saved + addresses_saved (plan);
}

lw_refusal
lw_weigh_flattening (const lw_plan *plan, const lw_policy *policy,
                     bool needs_tests)
{
  const lw_nest *nest = plan->analysis.nest;
  int innermost = lw_innermost (nest);
  if (!policy->use_cost_model || policy->must_flatten)
    return LW_ACCEPTED;

  const lw_poly *row = &plan->analysis.count[innermost].trips;
  uint64_t most = lw_poly_is_constant (row)
                      ? (uint64_t) lw_poly_constant_term (row)
                      : nest->loop[innermost].most;
  if (plan->lanes)
    return lw_poly_is_constant (row) && most % plan->lanes == 0
                   && most / plan->lanes <= (uint64_t) policy->unroll_limit
                   && !lw_is_library_loop (plan)
               ? LW_FLATTEN_UNROLLS
               : LW_ACCEPTED;
  if (most && most <= (uint64_t) policy->unroll_limit)
    return LW_FLATTEN_UNROLLS;
  return needs_tests && (policy->limit_size || nest->body_size > SMALL_BODY)
             ? LW_COST_NO_GAIN
             : LW_ACCEPTED;
}

/* Puts a test of the total count as early as it may stand, so that a short
   loop pays for little else.  */
static void
let_short_loops_skip (lw_plan *plan, int fewest)
{
  lw_guard *guard = &plan->analysis.guard;
  int costly = 0;
  for (int t = 0; t < plan->guard.end; t++)
    costly += guard->test[t].purpose == LW_FOR_OVERLAP
                  ? 2
                  : guard->test[t].purpose != LW_FOR_ENTRY;
  if (costly < 2 && !plan->chunk)
    return;

  int added = guard->tests;
  lw_relation long_enough = { LW_AT_LEAST,
                              { (uint8_t) guard->address_width, false, false },
                              lw_total_trips (plan, 0),
                              lw_poly_constant (fewest) };
  int symbol = lw_poly_as_symbol (&long_enough.left);
  if (symbol && guard->bounds.symbol[symbol].type.width >= 16)
    long_enough.type = guard->bounds.symbol[symbol].type;
  guard->proofs_only = false;
  if (!lw_demand (guard, long_enough, LW_FOR_LENGTH) || guard->tests == added)
    return;

  int at = plan->guard.end;
  while (at > 0 && guard->test[at - 1].protects > guard->test[added].needs)
    at--;
  lw_test test = guard->test[added];
  for (int t = added; t > at; t--)
    guard->test[t] = guard->test[t - 1];
  guard->test[at] = test;
  plan->guard.end++;
  plan->gate = (lw_tests){ plan->gate.first + 1, plan->gate.end + 1 };
  for (int loop = 0; loop < LW_MAX_LOOPS; loop++)
    plan->join[loop]
        = (lw_tests){ plan->join[loop].first + 1, plan->join[loop].end + 1 };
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
size_of_tests (const lw_plan *plan, lw_tests tests)
{
  int size = 0;
  for (int t = tests.first; t < tests.end; t++)
    {
      const lw_relation *relation = &plan->analysis.guard.test[t].relation;
      size += 2 + arithmetic_in (&relation->left)
              + arithmetic_in (&relation->right);
    }
  return size;
}

/* The instructions that a trip of the innermost loop loses, all told.  */
static int
gain_per_trip (const lw_plan *plan)
{
  const lw_nest *nest = plan->analysis.nest;
  int gain = plan->saved + ROW_COST * (lw_innermost (nest) - plan->merged);
  int rest = nest->body_size - plan->saved;
  return plan->lanes && rest > 0 ? gain + rest - rest / plan->lanes : gain;
}

/* Whether a copy that stays scalar loses enough.  Widening alone wins little
   in a trip, so it needs a loop that is likely to run many.  */
static bool
scalar_copy_pays (const lw_plan *plan, const lw_policy *policy)
{
  const lw_nest *nest = plan->analysis.nest;
  if (!plan->analysis.cells && !lw_is_known_long (plan)
      && (!nest->loop[lw_innermost (nest)].exits_at_latch
          || (policy->limit_size && nest->loops == 1)))
    return false;
  /* Without vectors, a store that is left in the loop is one instruction.  */
  int saved = plan->saved;
  bool limit_size = policy->limit_size && !lw_is_known_long (plan);
  for (int c = 0; c < plan->analysis.cells && limit_size; c++)
    saved -= plan->analysis.cell[c].store != LW_NONE ? STORE_COST - 1 : 0;
  return saved * (limit_size ? THRIFTY_SHARE : WORTHWHILE_SHARE)
         >= nest->body_size;
}

/* A loop gains most if it has many lanes, or extends an index in each trip. */
static int
thrifty_allowance (const lw_plan *plan)
{
  bool rich = plan->lanes >= MANY_LANES
              || (plan->lanes && is_hindered (plan->analysis.nest));
  int most = rich ? 2 * THRIFTY_GROWTH : THRIFTY_GROWTH;
  int earned = gain_per_trip (plan) * THRIFTY_GROWTH_PER_GAIN;
  return earned < most ? earned : most;
}

/* Whether the fast nest would extend an index that the compiler only advances:
   there, unlike in the original, it may wrap.  */
static bool
loses_a_stream (const lw_plan *plan)
{
  const lw_nest *nest = plan->analysis.nest;
  for (int a = 0; a < nest->accesses && plan->analysis.widen.why; a++)
    if (is_innermost (nest, a)
        && !lw_poly_known (lw_address_of (&plan->analysis, a))
        && nest->follows (nest->compiler, a))
      return true;
  return false;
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

lw_refusal
lw_weigh (lw_plan *plan, const lw_policy *policy)
{
  const lw_nest *nest = plan->analysis.nest;
  bool merged = plan->merged < lw_innermost (nest);
  bool copied = lw_is_copied (plan);
  plan->growth = (copied ? nest->size + size_of_tests (plan, plan->guard) : 0)
                 + (plan->chunk ? nest->body_size : 0)
                 + size_of_tests (plan, plan->gate);
  if (plan->growth > policy->growth)
    return LW_COST_GROWTH;
  if (!merged && !plan->chunk && !plan->saved
      && !(plan->insist && plan->split.candidate))
    return LW_COST_NO_GAIN;
  if (policy->use_cost_model && !policy->must_flatten && loses_a_stream (plan))
    return LW_COST_NO_GAIN;
  int worthwhile
      = 2 * plan->lanes > LW_LONG_LOOP ? 2 * plan->lanes : LW_LONG_LOOP;
  if (copied && lw_checks_from (&plan->analysis, 0)
      && lw_lacks_room (&plan->analysis, worthwhile))
    return lw_lacks_room (&plan->analysis, 1) ? LW_COST_OVERRUN
                                              : LW_COST_SHORT;

  /* GCC warns of an overflow in a vector or an epilogue that cannot run.  */
  if (lw_stores_to_small_object (plan, 2 * policy->vector_bytes))
    return LW_COST_SMALL_OBJECT;
  if (!copied || !policy->use_cost_model || (merged && policy->must_flatten))
    return LW_ACCEPTED;

  if (has_doubtful_check (&plan->analysis))
    return LW_COST_DOUBTFUL;
  int fewest = plan->guard.end > FEWEST_TRIPS ? plan->guard.end : FEWEST_TRIPS;
  uint64_t trips = lw_likely_trips (plan, 0);
  if (trips < 2 * (uint64_t) fewest
      || (trips < LW_LONG_LOOP && lw_checks_from (&plan->analysis, 0)))
    return LW_COST_SHORT;
  if (!(plan->lanes && (plan->saved || merged))
      && !scalar_copy_pays (plan, policy))
    return LW_COST_NO_GAIN;
  if (plan->growth > gain_per_trip (plan) * GROWTH_PER_GAIN)
    return LW_COST_NO_GAIN;
  if (policy->limit_size && !lw_is_known_long (plan)
      && plan->growth > thrifty_allowance (plan))
    return LW_COST_PLAIN;
  let_short_loops_skip (plan, plan->chunk && plan->lanes > fewest ? plan->lanes
                                                                  : fewest);
  return LW_ACCEPTED;
}

lw_standing
lw_standing_of (const lw_plan *plan)
{
  bool checks = plan->understood && lw_checks_from (&plan->analysis, 0);
  if (!plan->pays)
    return (lw_standing){ .understood = plan->understood,
                          .checks = checks,
                          .insist_in_place = plan->insist_in_place };
  bool vectors = plan->lanes && (plan->chunk || plan->independent);
  return (lw_standing){ .understood = true,
                        .pays = true,
                        .tests
                        = lw_is_copied (plan) || !lw_no_tests (plan->gate),
                        .checks = checks,
                        .forced = plan->forced,
                        .merit = plan->saved + vectors,
                        .joined
                        = lw_innermost (plan->analysis.nest) - plan->merged,
                        .growth = plan->growth };
}

bool
lw_is_better_unchecked (lw_standing unchecked, lw_standing checked)
{
  /* If neither pays, the user is told why the checks stay.  */
  bool idle = !checked.pays && !checked.insist_in_place;
  return unchecked.checks && (idle || lw_is_better (unchecked, checked));
}

bool
lw_is_better (lw_standing more, lw_standing fewer)
{
  if (!more.pays || more.joined < fewer.joined)
    return false;
  if (more.joined > fewer.joined)
    return more.forced || more.merit >= fewer.merit;

  /* The same work is better done with its tests further out.  */
  return !fewer.pays || more.merit > fewer.merit
         || (more.merit == fewer.merit && fewer.tests);
}
