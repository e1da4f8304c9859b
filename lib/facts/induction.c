/* Proves what holds at a loop's header on every turn.

   The candidates are guesses, read off the loop as if nothing wrapped: the
   tests that a turn has passed, that a counter never falls, that it trails
   another.  Each is then proved by induction, or dropped, so a bad guess
   costs only time.  The variables of a candidate are the header's PHIs, the
   loop's turns, and values computed ahead of the loop.  */

#include "lib/facts/state.h"

#include <stdlib.h>

enum
{
  MAX_TESTS = 6,
  MAX_GUARDS = 24,
  GUESS_DEPTH = 5,
  MAX_WALK = 32,
  MAX_PHIS = 32,
  MAX_RATE = 1 << 16
};

/* Whether FACT, which holds now if INDUCTIVE, holds after the next turn.  */
static bool
kept (lw_prover *prover, const lw_fact *fact, bool inductive)
{
  const lw_ssa *ssa = prover->ssa;
  lw_claim claims[3] = {
    { lw_after_turn (ssa, fact->loop, &fact->form), LW_NOT_MULTIPLE,
      fact->modulus },
    { fact->form, LW_NOT_NEGATIVE, 0 },
    { fact->form, LW_IS_MULTIPLE, fact->modulus },
  };
  int latch = ssa->loops[fact->loop].latch;
  int count = inductive ? 2 + (fact->modulus > 1) : 1;
  if (fact->modulus > 1 && !lw_refute (prover, latch, claims, count))
    return false;
  claims[0].relation = LW_NOT_NEGATIVE;
  claims[0] = lw_claim_opposite (&claims[0]);
  return lw_refute (prover, latch, claims, count);
}

static bool
true_on_entry (lw_prover *prover, const lw_fact *fact)
{
  int preheader = prover->ssa->loops[fact->loop].preheader;
  lw_form form = lw_on_entry (prover->ssa, fact->loop, &fact->form);
  if (form.terms == 0)
    return !form.lost && form.constant >= 0
           && form.constant % fact->modulus == 0;
  lw_claim sign = lw_claim_not_negative (form);
  lw_claim multiple = { form, LW_IS_MULTIPLE, fact->modulus };
  return lw_prove (prover, preheader, &sign)
         && (fact->modulus == 1 || lw_prove (prover, preheader, &multiple));
}

/* Appends FACT to *LIST, with the provisos that it needs, if it is true.  */
static bool
establish (lw_prover *prover, lw_fact fact, lw_fact **list)
{
  if (fact.form.lost || fact.form.terms == 0 || !kept (prover, &fact, true))
    return false;
  if (!true_on_entry (prover, &fact))
    {
      if (fact.modulus == 1 && kept (prover, &fact, false))
        fact.after_a_turn = true;
      else
        fact.if_on_entry = true;
    }

  while (*list)
    list = &(*list)->next;
  *list = malloc (sizeof **list);
  if (*list)
    **list = fact;
  return true;
}

/* VALUE in terms of LOOP's PHIs.  If EARLIER, it is the value of the turn
   before, in terms of the PHIs of this one.  */
static lw_form
guess (const lw_prover *prover, int loop, int value, bool earlier, int depth)
{
  const lw_ssa *ssa = prover->ssa;
  const lw_ssa_value *v = &ssa->values[value];
  const lw_ssa_block *header = &ssa->blocks[ssa->loops[loop].header];
  if (lw_ssa_invariant (ssa, value, loop))
    return lw_ssa_form (ssa, value);
  for (int i = 0; earlier && i < header->phi_count && i < MAX_PHIS; i++)
    if (lw_ssa_next (ssa, header->first_phi + i) == value)
      return lw_form_variable (header->first_phi + i);

  if (lw_ssa_carrier (ssa, value) == loop)
    {
      lw_form now = lw_form_variable (value);
      const lw_counter *counter = lw_counter_of (prover, value);
      if (!earlier)
        return now;
      if (counter->is_affine)
        return lw_form_affine (1, &now, -counter->step);
      lw_form next
          = guess (prover, loop, lw_ssa_next (ssa, value), false, GUESS_DEPTH);
      return lw_form_scale (&next, value) == 1
                 ? lw_form_combine (2, &now, -1, &next)
                 : lw_form_lost ();
    }

  if (v->op != LW_SSA_SUM || depth == 0)
    return lw_form_lost ();
  lw_form sum = lw_form_constant (v->offset);
  for (int i = 0; i < lw_ssa_input_count (ssa, value) && !sum.lost; i++)
    {
      lw_form term = guess (prover, loop, v->operand[i], earlier, depth - 1);
      lw_form_add (&sum, v->scale[i], &term);
    }
  return sum;
}

/* The candidates that come from a loop's tests.  */
typedef struct tests
{
  lw_fact fact[MAX_TESTS];
  int count;
} tests;

static void
note_tested (lw_loop_facts *facts, int phi)
{
  for (int i = 0; i < facts->tested_count; i++)
    if (facts->tested[i] == phi)
      return;
  if (facts->tested_count < LW_MAX_TESTED)
    facts->tested[facts->tested_count++] = phi;
}

/* Whether the types of its values alone make FORM >= 0.  */
static bool
trivial (const lw_ssa *ssa, const lw_form *form)
{
  lw_big least = form->constant;
  for (int i = 0; i < form->terms; i++)
    {
      const lw_ssa_value *v = &ssa->values[form->variable[i]];
      if (!lw_big_add_product (&least, form->scale[i],
                               form->scale[i] > 0 ? v->low : v->high))
        return false;
    }
  return least >= 0;
}

/* Adds the candidate that CLAIM held on the turn before.  */
static void
collect_claim (lw_prover *prover, int loop, const lw_claim *claim,
               tests *found)
{
  const lw_ssa *ssa = prover->ssa;
  lw_fact fact = { .form = lw_form_constant (claim->form.constant),
                   .modulus = 1,
                   .loop = loop };
  for (int i = 0; i < claim->form.terms; i++)
    {
      lw_form term
          = guess (prover, loop, claim->form.variable[i], true, GUESS_DEPTH);
      lw_form_add (&fact.form, claim->form.scale[i], &term);
    }

  lw_big step = 0;
  bool varies = false;
  for (int i = 0; i < fact.form.terms; i++)
    {
      int value = fact.form.variable[i];
      lw_ssa_op op = ssa->values[value].op;
      if (lw_ssa_carrier (ssa, value) == loop)
        {
          varies = true;
          note_tested (&prover->loops[loop], value);
          if (!lw_big_add_product (&step, fact.form.scale[i],
                                   lw_counter_of (prover, value)->step))
            return;
        }
      /* GCC computes a bound ahead of the loop, where the source does not.
         Only a turn shows that it has not overflowed, and is in range.  */
      else if (op != LW_SSA_UNKNOWN)
        fact.after_a_turn = true;
    }
  if (claim->relation == LW_NOT_ZERO)
    {
      /* What is never zero stays on the side from which it approaches.  */
      fact.modulus = step == 0 ? 1 : lw_big_abs (step);
      fact.form
          = lw_form_affine (step > 0 ? -1 : 1, &fact.form, -fact.modulus);
    }
  if (varies && !trivial (ssa, &fact.form) && found->count < MAX_TESTS)
    found->fact[found->count++] = fact;
}

static void
collect_test (lw_prover *prover, int loop, int test, bool holds, int depth,
              tests *found)
{
  const lw_ssa_value *v = &prover->ssa->values[test];
  if (lw_ssa_is_comparison (v))
    {
      lw_claim claim = lw_claim_of (prover->ssa, test);
      if (!holds)
        claim = lw_claim_opposite (&claim);
      if (claim.relation != LW_IS_ZERO)
        collect_claim (prover, loop, &claim, found);
    }
  else if (lw_ssa_is_connective (v) && holds == (v->op == LW_SSA_AND)
           && depth < GUESS_DEPTH)
    for (int i = 0; i < 2; i++)
      collect_test (prover, loop, v->operand[i], holds, depth + 1, found);
}

/* Tries to prove that the affine counter PHI never wraps.  */
static void
study_affine (lw_prover *prover, int phi, int loop)
{
  const lw_ssa *ssa = prover->ssa;
  const lw_ssa_value *v = &ssa->values[phi];
  const lw_ssa_loop *l = &ssa->loops[loop];
  lw_counter *counter = lw_counter_of (prover, phi);
  if (counter->is_exact)
    return;
  lw_form now = lw_form_variable (phi);
  lw_form turns = lw_form_variable (lw_turns (ssa, loop));
  lw_big step = counter->step;
  lw_claim wraps[3] = {
    lw_claim_not_negative (
        step > 0 ? lw_form_affine (1, &now, step - lw_ssa_type_high (v) - 1)
                 : lw_form_affine (-1, &now, lw_ssa_type_low (v) - step - 1)),
    /* It has not wrapped so far, and this turn counts too.  */
    lw_claim_zero (lw_form_difference (phi, lw_ssa_start (ssa, phi), 0)),
    lw_claim_not_negative (lw_form_affine (-1, &turns, l->most_turns - 1))
  };
  lw_form_add (&wraps[1].form, -step, &turns);
  counter->is_exact = lw_refute (prover, l->latch, wraps,
                                 2 + (l->most_turns < LW_BIG_LIMIT));
}

/* How the next value of a PHI comes about, roughly.  */
typedef struct course
{
  const lw_ssa *ssa;
  int phi, loop, fuel;
  lw_big least, most; /* That a turn adds to it.  */
  int leader;         /* Another PHI whose value it may take...  */
  lw_big lead;        /* ...plus this.  */
} course;

/* Follows VALUE, to which between LOW and HIGH is added later, back to the
   header.  Returns whether it got there.  */
static bool
trace (course *c, int value, lw_big low, lw_big high)
{
  const lw_ssa_value *v = &c->ssa->values[value];
  int loop = lw_ssa_carrier (c->ssa, value);
  if (value == c->phi)
    {
      c->least = low < c->least ? low : c->least;
      c->most = high > c->most ? high : c->most;
      return true;
    }
  if (loop == c->loop && low == high)
    {
      c->leader = value;
      c->lead = low;
      return true;
    }
  if (--c->fuel < 0 || loop != LW_SSA_NONE
      || lw_ssa_invariant (c->ssa, value, c->loop))
    return false;

  bool found = false;
  int inputs = lw_ssa_input_count (c->ssa, value);
  for (int i = v->op == LW_SSA_SELECT; i < inputs; i++)
    if (v->op == LW_SSA_PHI || v->op == LW_SSA_SELECT)
      found |= trace (c, lw_ssa_input (c->ssa, value, i), low, high);
    else if (v->op == LW_SSA_SUM && v->scale[i] == 1 && !found)
      {
        const lw_ssa_value *other
            = &c->ssa->values[v->operand[inputs - 1 - i]];
        lw_big scale = inputs == 2 ? v->scale[1 - i] : 0;
        lw_big from = low + v->offset, to = high + v->offset;
        found = lw_big_add_product (&from, scale,
                                    scale > 0 ? other->low : other->high)
                && lw_big_add_product (&to, scale,
                                       scale > 0 ? other->high : other->low)
                && trace (c, v->operand[i], from, to);
      }
  return found;
}

/* Tries SIGN * FORM >= 0 as a fact about the PHI of C.  */
static bool
try_side (lw_prover *prover, const course *c, int sign, const lw_form *form)
{
  lw_fact fact = { .form = lw_form_affine (sign, form, 0),
                   .modulus = 1,
                   .loop = c->loop };
  return establish (prover, fact, &lw_counter_of (prover, c->phi)->facts);
}

/* Tries that each turn adds at least (SIGN 1) or at most (SIGN -1) RATE.  */
static bool
try_rate (lw_prover *prover, const course *c, int sign, lw_big rate)
{
  lw_form gain = lw_form_variable (c->phi);
  lw_form start = lw_ssa_form (c->ssa, lw_ssa_start (c->ssa, c->phi));
  lw_form_add (&gain, -1, &start);
  if (lw_big_abs (rate) <= MAX_RATE && c->leader == LW_SSA_NONE)
    lw_form_add_term (&gain, -rate, lw_turns (c->ssa, c->loop));
  return try_side (prover, c, sign, &gain);
}

/* A PHI that takes the values of another is no affine counter, as it starts
   elsewhere; but after a turn it is a step behind, or further.  */
static void
try_trailing (lw_prover *prover, const course *c)
{
  lw_big step = lw_counter_of (prover, c->leader)->step;
  lw_form gap = lw_form_difference (c->phi, c->leader, -c->lead);
  lw_form behind = lw_form_affine (1, &gap, step);
  try_side (prover, c, step < 0 ? 1 : -1, &gap);
  if (step != 0)
    try_side (prover, c, step < 0 ? 1 : -1, &behind);
  try_side (prover, c, step < 0 ? -1 : 1, &behind);
}

/* Tries that the PHI of C keeps its distance from a tested one, if both grow
   by the same amount, which need not be a constant.  */
static void
try_in_step (lw_prover *prover, const course *c)
{
  const lw_loop_facts *facts = &prover->loops[c->loop];
  for (int i = 0; i < facts->tested_count; i++)
    {
      lw_form gap = lw_form_difference (c->phi, facts->tested[i], 0);
      lw_form change = lw_form_affine (-1, &gap, 0);
      for (int j = 0; j < gap.terms; j++)
        {
          lw_form next
              = guess (prover, c->loop, lw_ssa_next (c->ssa, gap.variable[j]),
                       false, GUESS_DEPTH);
          lw_form_add (&change, gap.scale[j], &next);
        }
      if (change.lost || change.terms != 0 || change.constant != 0)
        continue;
      lw_form at_first = lw_on_entry (c->ssa, c->loop, &gap);
      lw_form_add (&gap, -1, &at_first);
      try_side (prover, c, 1, &gap);
      try_side (prover, c, -1, &gap);
    }
}

static void
study_irregular (lw_prover *prover, int phi, int loop)
{
  course c = { prover->ssa,  phi,           loop,        MAX_WALK,
               LW_BIG_LIMIT, -LW_BIG_LIMIT, LW_SSA_NONE, 0 };
  trace (&c, lw_ssa_next (prover->ssa, phi), 0, 0);
  if (c.leader != LW_SSA_NONE)
    try_trailing (prover, &c);
  try_in_step (prover, &c);
  /* Either side may be what keeps the other from wrapping.  */
  bool capped = try_rate (prover, &c, -1, c.most);
  if (try_rate (prover, &c, 1, c.least) && !capped && c.least < 0)
    try_rate (prover, &c, -1, c.most);
}

static void
study_counter (lw_prover *prover, int phi, int loop)
{
  lw_counter *counter = lw_counter_of (prover, phi);
  if (counter->studied)
    return;
  counter->studied = true;
  if (counter->is_affine)
    study_affine (prover, phi, loop);
  else
    study_irregular (prover, phi, loop);
}

static void
study_tests (lw_prover *prover, int loop)
{
  const lw_ssa_loop *l = &prover->ssa->loops[loop];
  lw_loop_facts *facts = &prover->loops[loop];
  tests found;
  found.count = 0;
  int block = prover->guarded[l->latch];
  for (int i = 0; i < MAX_GUARDS && block > l->header; i++)
    {
      bool holds;
      int test = lw_guard_of (prover->ssa, block, &holds);
      collect_test (prover, loop, test, holds, 0, &found);
      block = lw_guarded_above (prover, block);
    }

  /* A test may keep a counter from wrapping, and another test need that.  */
  bool proved[MAX_TESTS];
  for (int i = 0; i < found.count; i++)
    proved[i] = establish (prover, found.fact[i], &facts->facts);
  for (int i = 0; i < facts->tested_count; i++)
    study_counter (prover, facts->tested[i], loop);
  for (int i = 0; i < found.count; i++)
    if (!proved[i])
      establish (prover, found.fact[i], &facts->facts);
}

void
lw_study_loop (lw_prover *prover, int loop)
{
  lw_loop_facts *facts = &prover->loops[loop];
  if (facts->studied || prover->nesting == LW_MAX_NESTING)
    return;
  facts->studied = facts->busy = true;
  study_tests (prover, loop);
  facts->busy = false;
}

void
lw_study (lw_prover *prover, int phi)
{
  int loop = lw_ssa_carrier (prover->ssa, phi);
  lw_study_loop (prover, loop);
  if (!prover->loops[loop].busy && prover->nesting < LW_MAX_NESTING)
    study_counter (prover, phi, loop);
}
