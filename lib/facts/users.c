#include "lib/facts/users.h"

#include <stddef.h>

#include "lib/facts/state.h"

enum
{
  MAX_REMAINDER_TURNS = 127,
  FEWEST_LANES = 4,
  MOST_PEELED_TRIPS = 15,
  MAX_FORWARDERS = 4,
  MAX_TESTS = 4,
  ORIGIN_DEPTH = 4
};

static lw_simpler
by (lw_replacement replacement, int source)
{
  return (lw_simpler){ replacement, source, LW_ACCEPTED };
}

/* Whether SCALE * A - B >= GAP where the value USER is computed.  Either of A
   and B may be missing.  */
static bool
above (const lw_users *u, int user, int scale, int a, int b, lw_big gap)
{
  lw_claim claim = lw_claim_not_negative (lw_form_constant (-gap));
  if (a != LW_SSA_NONE)
    lw_form_add_term (&claim.form, scale, a);
  if (b != LW_SSA_NONE)
    lw_form_add_term (&claim.form, -1, b);
  return lw_prove (u->prover, u->ssa->values[user].block, &claim);
}

static bool
not_negative (const lw_users *u, int user, int value)
{
  return u->ssa->values[value].low >= 0
         || above (u, user, 1, value, LW_SSA_NONE, 0);
}

/* The loop that BLOCK does no more than start, or none.  */
static int
loop_started_by (const lw_ssa *ssa, int block)
{
  for (int i = 0; i < MAX_FORWARDERS; i++)
    {
      const lw_ssa_block *b = &ssa->blocks[block];
      if (b->test != LW_SSA_NONE || b->next[0] == LW_SSA_NONE)
        break;
      int loop = ssa->blocks[b->next[0]].loop;
      if (loop != LW_SSA_NONE && ssa->loops[loop].preheader == block)
        return loop;
      block = b->next[0];
      if (ssa->blocks[block].predecessor_count > 1)
        break;
    }
  return LW_SSA_NONE;
}

/* Whether the truth value TEST has an operand of the last test in LOOP.  */
static bool
shares_bound (const lw_ssa *ssa, int test, int loop)
{
  int last = ssa->blocks[ssa->blocks[ssa->loops[loop].latch].dominator].test;
  if (last == LW_SSA_NONE || !lw_ssa_is_comparison (&ssa->values[last]))
    return false;
  const int *ours = ssa->values[test].operand,
            *theirs = ssa->values[last].operand;
  return ours[0] == theirs[0] || ours[0] == theirs[1] || ours[1] == theirs[0]
         || ours[1] == theirs[1];
}

/* Whether it is worth knowing that the truth value VALUE is always OUTCOME. */
static bool
worth_asking (const lw_ssa *ssa, int value, bool outcome)
{
  const lw_ssa_block *b = &ssa->blocks[ssa->values[value].block];
  if (b->test != value)
    return true;
  int taken = b->next[outcome], other = b->next[!outcome];
  if (b->loop != LW_SSA_NONE)
    {
      /* Hardly any loop never ends, or never turns.  */
      bool leaves = !lw_ssa_inside (ssa, other, b->loop);
      if ((leaves && ssa->loops[b->loop].exit_count == 1)
          || other == ssa->loops[b->loop].latch)
        return false;
    }
  /* GCC counts a loop by way of the test that skips it, so that stays.  */
  int loop = loop_started_by (ssa, taken);
  return loop == LW_SSA_NONE
         || !(ssa->blocks[other].is_empty
              || ssa->blocks[other].predecessor_count > 1
              || shares_bound (ssa, value, loop));
}

static lw_simpler
simplify_comparison (const lw_users *u, int value, bool *asked)
{
  int block = u->ssa->values[value].block;
  lw_claim claim = lw_claim_of (u->ssa, value);
  bool ask_false = worth_asking (u->ssa, value, false);
  bool ask_true = worth_asking (u->ssa, value, true);
  *asked = ask_false && ask_true;
  u->prover->long_shot = !*asked;
  bool never = ask_false && lw_disprove (u->prover, block, &claim);
  bool always = !never && ask_true && lw_prove (u->prover, block, &claim);
  u->prover->long_shot = false;
  if (!never && !always)
    return by (LW_BY_NOTHING, LW_SSA_NONE);
  lw_prover_remember (u->prover, value, !never);
  return by (never ? LW_BY_ZERO : LW_BY_ONE, LW_SSA_NONE);
}

/* Two comparisons may exclude each other, though neither is decided.  */
static lw_simpler
simplify_connective (const lw_users *u, int value)
{
  const lw_ssa_value *v = &u->ssa->values[value];
  bool outcome = v->op == LW_SSA_OR;
  lw_claim claim = lw_claim_zero (lw_form_variable (value));
  claim.form.constant = -outcome;
  if (worth_asking (u->ssa, value, outcome)
      && lw_prove (u->prover, v->block, &claim))
    return by (outcome ? LW_BY_ONE : LW_BY_ZERO, LW_SSA_NONE);
  return by (LW_BY_NOTHING, LW_SSA_NONE);
}

static lw_simpler
simplify_division (const lw_users *u, int value)
{
  const lw_ssa_value *v = &u->ssa->values[value];
  int a = v->operand[0], b = v->operand[1];
  bool is_remainder = v->op == LW_SSA_REMAINDER;
  /* Division by a constant is no dearer than a choice.  */
  bool by_variable = u->ssa->values[b].op != LW_SSA_CONSTANT;
  if (!above (u, value, by_variable ? 2 : 1, b, a, 1)
      || !not_negative (u, value, a))
    return by (LW_BY_NOTHING, LW_SSA_NONE);
  if (!by_variable || above (u, value, 1, b, a, 1))
    return by (is_remainder ? LW_BY_SOURCE : LW_BY_ZERO, a);
  if (above (u, value, 1, a, b, 0) && above (u, value, 1, b, a, 0))
    return by (is_remainder ? LW_BY_ZERO : LW_BY_ONE, a);
  return by (is_remainder ? LW_BY_SUBTRACTION : LW_BY_COMPARISON, a);
}

static lw_simpler
simplify_extreme (const lw_users *u, int value)
{
  const lw_ssa_value *v = &u->ssa->values[value];
  for (int i = 0; i < 2; i++)
    if (above (u, value, 1, v->operand[i], v->operand[1 - i], 0))
      return by (LW_BY_SOURCE, v->operand[v->op == LW_SSA_MAX ? i : 1 - i]);
  return by (LW_BY_NOTHING, LW_SSA_NONE);
}

static lw_simpler
simplify_abs (const lw_users *u, int value)
{
  int a = u->ssa->values[value].operand[0];
  if (not_negative (u, value, a))
    return by (LW_BY_SOURCE, a);
  return by (above (u, value, -1, a, LW_SSA_NONE, 0) ? LW_BY_NEGATION
                                                     : LW_BY_NOTHING,
             a);
}

/* What VALUE is a conversion of, or none.  */
static int
converted (const lw_ssa *ssa, int value)
{
  const lw_ssa_value *v = &ssa->values[value];
  return v->op == LW_SSA_SUM && v->operand[1] == LW_SSA_NONE
                 && v->scale[0] == 1 && v->offset == 0
             ? v->operand[0]
             : LW_SSA_NONE;
}

/* If VALUE extends a truncation, or is the mask that stands for one, sets *CUT
   to what has been truncated and returns the original.  */
static int
before_truncation (const lw_ssa *ssa, int value, int *cut)
{
  const lw_ssa_value *v = &ssa->values[value];
  if (v->op == LW_SSA_AND)
    {
      const lw_ssa_value *mask = &ssa->values[v->operand[1]];
      *cut = value;
      return mask->op == LW_SSA_CONSTANT
                     && (mask->offset == 0xff || mask->offset == 0xffff
                         || mask->offset == 0xffffffff)
                 ? v->operand[0]
                 : LW_SSA_NONE;
    }
  *cut = converted (ssa, value);
  int whole = *cut == LW_SSA_NONE ? LW_SSA_NONE : converted (ssa, *cut);
  return whole != LW_SSA_NONE && ssa->values[*cut].width < v->width
                 && ssa->values[*cut].width < ssa->values[whole].width
             ? whole
             : LW_SSA_NONE;
}

static lw_simpler
simplify_extension (const lw_users *u, int value)
{
  int cut, whole = before_truncation (u->ssa, value, &cut);
  lw_claim same = lw_claim_zero (lw_form_difference (cut, whole, 0));
  return by (lw_prove (u->prover, u->ssa->values[value].block, &same)
                 ? LW_BY_SOURCE
                 : LW_BY_NOTHING,
             whole);
}

static bool
is_user (const lw_ssa *ssa, int value)
{
  const lw_ssa_value *v = &ssa->values[value];
  int cut;
  if (lw_ssa_is_connective (v))
    return true;
  switch (v->op)
    {
    case LW_SSA_DIVIDE:
    case LW_SSA_REMAINDER:
    case LW_SSA_MIN:
    case LW_SSA_MAX:
    case LW_SSA_ABS:
      return true;
    case LW_SSA_SUM:
    case LW_SSA_AND:
      return before_truncation (ssa, value, &cut) != LW_SSA_NONE;
    default:
      return lw_ssa_is_comparison (v);
    }
}

lw_simpler
lw_simplify_user (const lw_users *u, int value)
{
  const lw_ssa *ssa = u->ssa;
  const lw_ssa_value *v = &ssa->values[value];
  const lw_reach *reach = &u->reach[value];
  lw_simpler simpler = by (LW_BY_NOTHING, LW_SSA_NONE);
  /* A loop's tests say nothing of what it loads.  */
  if (!is_user (ssa, value) || lw_ssa_inside (ssa, reach->opaque, reach->loop))
    return simpler;
  if (reach->distance > u->exit_depth)
    {
      simpler.why_not = LW_FACT_TOO_FAR;
      return simpler;
    }

  bool of_interest = false;
  lw_prover_gave_up (u->prover);
  if (lw_ssa_is_comparison (v))
    {
      simpler = simplify_comparison (u, value, &of_interest);
      of_interest &= reach->distance > 0;
    }
  else if (lw_ssa_is_connective (v))
    simpler = simplify_connective (u, value);
  else if (v->op == LW_SSA_DIVIDE || v->op == LW_SSA_REMAINDER)
    {
      simpler = simplify_division (u, value);
      of_interest = ssa->values[v->operand[1]].op != LW_SSA_CONSTANT;
    }
  else if (v->op == LW_SSA_MIN || v->op == LW_SSA_MAX)
    simpler = simplify_extreme (u, value);
  else if (v->op == LW_SSA_ABS)
    simpler = simplify_abs (u, value);
  else
    simpler = simplify_extension (u, value);

  if (simpler.by == LW_BY_NOTHING && of_interest)
    simpler.why_not
        = lw_prover_gave_up (u->prover) ? LW_FACT_TOO_HARD : LW_FACT_UNDECIDED;
  return simpler;
}

/* Whether VALUE, which LOOP uses, is made from what an earlier loop has left,
   or if it IS_START of a counter, from something rounded to a multiple.  */
static bool
left_over (const lw_users *u, int loop, int value, bool is_start, int depth)
{
  const lw_ssa *ssa = u->ssa;
  const lw_ssa_value *v = &ssa->values[value];
  const lw_reach *reach = &u->reach[value];
  if (lw_ssa_carrier (ssa, value) == loop)
    return lw_counter_of (u->prover, value)->is_affine
           && left_over (u, loop, lw_ssa_start (ssa, value), true,
                         ORIGIN_DEPTH);
  if (lw_ssa_invariant (ssa, value, loop))
    {
      if (reach->loop != LW_SSA_NONE && reach->distance > 0)
        return reach->distance <= u->exit_depth;
      if (v->op == LW_SSA_AND || v->op == LW_SSA_DIVIDE
          || v->op == LW_SSA_DIVIDE_DOWN || v->op == LW_SSA_REMAINDER)
        return is_start;
    }
  if (depth == 0 || (v->op != LW_SSA_SUM && !lw_ssa_is_comparison (v)))
    return false;
  for (int i = 0; i < lw_ssa_input_count (ssa, value); i++)
    if (left_over (u, loop, v->operand[i], is_start, depth - 1))
      return true;
  return false;
}

static bool
turns_at_most (const lw_users *u, int loop, int turns)
{
  lw_claim one_more
      = lw_claim_not_negative (lw_form_variable (lw_turns (u->ssa, loop)));
  one_more.form.constant = -turns;
  /* A bound that was given may be a promise, which makes no remainder.  */
  u->prover->uncapped = &u->ssa->loops[loop];
  u->prover->long_shot = true;
  bool bounded = lw_disprove (u->prover, u->ssa->loops[loop].latch, &one_more);
  u->prover->long_shot = false;
  u->prover->uncapped = NULL;
  return bounded;
}

/* Whether the test before LOOP's latch never ends it in fewer than TURNS.  */
static bool
always_runs_in_full (const lw_users *u, int loop, int turns)
{
  const lw_ssa *ssa = u->ssa;
  int block = u->prover->guarded[ssa->loops[loop].latch];
  bool holds;
  int test = lw_guard_of (ssa, block, &holds);
  if (!lw_ssa_is_comparison (&ssa->values[test]))
    return false;
  lw_form so_far = lw_form_variable (lw_turns (ssa, loop));
  lw_claim ends_early[2]
      = { lw_claim_of (ssa, test),
          lw_claim_not_negative (lw_form_affine (-1, &so_far, turns - 1)) };
  if (holds)
    ends_early[0] = lw_claim_opposite (&ends_early[0]);
  return lw_refute (u->prover, ssa->blocks[block].dominator, ends_early, 2);
}

int
lw_bound_remainder (const lw_users *u, int loop)
{
  const lw_ssa_loop *l = &u->ssa->loops[loop];
  bool candidate = false;
  int block = u->prover->guarded[l->latch];
  for (int i = 0; i < MAX_TESTS && block > l->header && !candidate; i++)
    {
      bool holds;
      candidate = left_over (u, loop, lw_guard_of (u->ssa, block, &holds),
                             false, ORIGIN_DEPTH);
      block = lw_guarded_above (u->prover, block);
    }

  int most = l->most_turns > MAX_REMAINDER_TURNS ? MAX_REMAINDER_TURNS
                                                 : (int) l->most_turns;
  if (!candidate || most == 0 || !turns_at_most (u, loop, most))
    return -1;
  for (int least = 0; least < most;)
    {
      int middle = (least + most) / 2;
      if (turns_at_most (u, loop, middle))
        most = middle;
      else
        least = middle + 1;
    }
  /* GCC does well to vectorise or unroll a loop of constant length.  */
  return most > 0 && always_runs_in_full (u, loop, most) ? -1 : most;
}

/* Code for size has no vector loop to be spared.  */
bool
lw_bound_pays (int turns, bool for_size)
{
  return turns == 0 || (turns > 0 && !for_size);
}

bool
lw_too_short_for_vectors (int turns, int lanes)
{
  /* GCC's epilogues have vectors of half the size.  */
  int trips = turns + 1;
  return lanes ? trips < FEWEST_LANES || 2 * trips < lanes
               : trips <= MOST_PEELED_TRIPS;
}
