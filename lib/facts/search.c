/* Refutes claims, case by case.

   The claims, the definitions of their values and the tests that lead to the
   place make a linear system.  What is not linear, such as a PHI, a minimum or
   "!=", becomes a split.  While the system has a solution, the search takes
   the oldest split, and must then refute each of its cases.

   Every value stands for its latest result.  That is consistent because the
   search follows no edge backwards in the order of the blocks: what a loop
   does comes only from the facts that induction.c has proved.  */

#include "lib/facts/state.h"

#include <stdlib.h>

enum
{
  WORK_PER_SEARCH = 2000,
  WORK_PER_LONG_SHOT = 1000,
  TESTS_PER_PATH = 32,  /* That are looked at.  */
  TESTS_PER_LEVEL = 12, /* That are assumed.  */
  LEMMA_REACH = 4,      /* In blocks.  */
  RELEVANCE_DEPTH = 4
};

lw_split *
lw_add_split (lw_search *s, int kind, int subject, int cases)
{
  if (s->splits == LW_MAX_SPLITS)
    return NULL;
  lw_split *split = &s->split[s->splits++];
  split->kind = kind;
  split->subject = subject;
  split->cases = cases;
  split->reasons = s->reasons;
  split->wary = s->wary;
  return split;
}

/* Whether SIGN * FORM >= 0 follows from the limits of a lone variable.  */
static bool
plainly_signed (const lw_system *system, const lw_form *form, int sign)
{
  if (form->terms != 1 || lw_big_abs (form->scale[0]) != 1)
    return false;
  const lw_limit *ends
      = sign * form->scale[0] > 0 ? system->low : system->high;
  return sign
             * (form->scale[0] * ends[form->variable[0]].value
                + form->constant)
         >= 0;
}

static void
assume_sign (lw_search *s, const lw_form *form, int sign)
{
  lw_form beyond = lw_form_affine (sign, form, -1);
  lw_system_add (&s->system, &beyond, false, s->reasons);
}

static void
assume_not_zero (lw_search *s, const lw_form *form)
{
  if (form->lost)
    return;
  for (int sign = -1; sign <= 1; sign += 2)
    if (plainly_signed (&s->system, form, sign))
      {
        assume_sign (s, form, sign);
        return;
      }
  lw_split *split = lw_add_split (s, LW_SPLIT_SIGN, LW_SSA_NONE, 2);
  if (split)
    split->form = *form;
}

void
lw_assume (lw_search *s, const lw_claim *claim)
{
  lw_form form = lw_translate (s, &claim->form);
  if (claim->relation == LW_NOT_ZERO)
    {
      assume_not_zero (s, &form);
      return;
    }
  if (claim->relation == LW_IS_MULTIPLE || claim->relation == LW_NOT_MULTIPLE)
    {
      lw_form quotient = lw_system_variable (&s->system, -LW_BIG_LIMIT,
                                             LW_BIG_LIMIT, s->reasons);
      lw_form_add (&form, -claim->modulus, &quotient);
    }
  if (claim->relation == LW_NOT_MULTIPLE)
    {
      lw_form room = lw_form_affine (-1, &form, claim->modulus);
      assume_sign (s, &form, 1);
      assume_sign (s, &room, 1);
    }
  else
    lw_system_add (&s->system, &form, claim->relation != LW_NOT_NEGATIVE,
                   s->reasons);
}

/* Notes a condition, to be assumed if it turns out to matter.  False if it is
   not new.  */
static bool
note_condition (lw_search *s, int value, bool holds)
{
  for (int i = 0; i < s->conditions; i++)
    if (s->condition[i].value == value && s->condition[i].holds == holds)
      return false;
  if (s->conditions < LW_MAX_CONDITIONS)
    s->condition[s->conditions++]
        = (lw_condition){ value, holds, LW_SSA_NONE, s->reasons };
  return true;
}

/* What the value V is a conversion of, or null.  */
static const lw_ssa_value *
converted_from (const lw_ssa *ssa, const lw_ssa_value *v)
{
  return v->op == LW_SSA_SUM && v->operand[0] != LW_SSA_NONE
                 && v->operand[1] == LW_SSA_NONE
             ? &ssa->values[v->operand[0]]
             : NULL;
}

/* Whether GCC may have made COMPARISON from two tests, as "max (a, b) < n"
   from "a < n && b < n", or "(unsigned) i < n" from "i >= 0 && i < n" where N
   is masked or narrow.  It then computes the second although the first has
   decided, unless the outcome CLAIM needs both.  */
static bool
may_be_merged (const lw_ssa *ssa, const lw_ssa_value *comparison,
               const lw_claim *claim)
{
  bool from_signed = false, masked_or_narrow = false;
  for (int i = 0; i < 2; i++)
    {
      const lw_ssa_value *v = &ssa->values[comparison->operand[i]];
      bool ordered = claim->relation == LW_NOT_NEGATIVE;
      bool from_below
          = ordered ? lw_form_scale (&claim->form, comparison->operand[i]) > 0
                    : claim->relation == LW_NOT_ZERO;
      if ((v->op == LW_SSA_MIN && !from_below)
          || (v->op == LW_SSA_MAX && (from_below || !ordered))
          || v->op == LW_SSA_AND || v->op == LW_SSA_OR)
        return true;
      const lw_ssa_value *source
          = v->is_signed ? NULL : converted_from (ssa, v);
      if (!source)
        continue;
      from_signed |= source->is_signed;
      masked_or_narrow |= source->width < v->width || source->op == LW_SSA_AND
                          || converted_from (ssa, source);
    }
  return from_signed && masked_or_narrow;
}

void
lw_assume_truth (lw_search *s, int value, bool holds)
{
  const lw_ssa_value *v = &s->ssa->values[value];
  if (!lw_ssa_is_connective (v))
    {
      lw_claim claim = { lw_form_variable (value), LW_NOT_ZERO, 0 };
      if (lw_ssa_is_comparison (v))
        claim = lw_claim_of (s->ssa, value);
      if (!holds)
        claim = lw_claim_opposite (&claim);
      bool was_wary = s->wary;
      s->wary |= lw_ssa_is_comparison (v) && may_be_merged (s->ssa, v, &claim);
      lw_assume (s, &claim);
      s->wary = was_wary;
    }
  else if (holds == (v->op == LW_SSA_AND))
    /* If the system speaks of the whole, its parts surely matter.  */
    for (int i = 0; i < 2; i++)
      if (lw_has_meaning (s, value))
        lw_assume_truth (s, v->operand[i], holds);
      else
        note_condition (s, v->operand[i], holds);
  else
    /* The other operand may have overflowed, if "a && b" became "a & b", so
       each is looked at only in the case where it decides.  */
    lw_add_split (s, LW_SPLIT_EITHER, value, 2);
}

static void
assume_fact_holds (lw_search *s, const lw_fact *fact)
{
  lw_claim claim = lw_claim_not_negative (fact->form);
  lw_assume (s, &claim);
}

enum fact_case
{
  FACT_HOLDS,
  NO_TURN_YET,
  NEGATIVE_ON_ENTRY,
  NO_MULTIPLE_ON_ENTRY
};

void
lw_assume_fact (lw_search *s, const lw_fact *fact)
{
  int cases = 1 + fact->after_a_turn + fact->if_on_entry
              + (fact->if_on_entry && fact->modulus > 1);
  if (cases == 1)
    {
      assume_fact_holds (s, fact);
      return;
    }
  lw_split *split = lw_add_split (s, LW_SPLIT_FACT, LW_SSA_NONE, cases);
  if (split)
    split->fact = fact;
}

static void
assume_no_turn (lw_search *s, int loop)
{
  const lw_ssa *ssa = s->ssa;
  const lw_ssa_block *header = &ssa->blocks[ssa->loops[loop].header];
  lw_claim claim = lw_claim_zero (lw_form_variable (lw_turns (ssa, loop)));
  lw_assume (s, &claim);
  for (int i = 0, phi = header->first_phi; i < header->phi_count; i++, phi++)
    if (lw_has_meaning (s, phi))
      {
        claim.form = lw_form_difference (phi, lw_ssa_start (ssa, phi), 0);
        lw_assume (s, &claim);
      }
}

static void
assume_fact_case (lw_search *s, const lw_fact *fact, int which)
{
  if (which != FACT_HOLDS && !fact->after_a_turn)
    which++;
  if (which == NO_TURN_YET)
    {
      assume_no_turn (s, fact->loop);
      return;
    }
  if (which == FACT_HOLDS || fact->after_a_turn)
    {
      lw_form turned = lw_form_variable (lw_turns (s->ssa, fact->loop));
      turned.constant = -fact->after_a_turn;
      lw_claim claim = lw_claim_not_negative (turned);
      lw_assume (s, &claim);
    }
  if (which == FACT_HOLDS)
    assume_fact_holds (s, fact);
  else
    {
      lw_claim claim
          = { lw_on_entry (s->ssa, fact->loop, &fact->form),
              which == NEGATIVE_ON_ENTRY ? LW_NOT_NEGATIVE : LW_IS_MULTIPLE,
              fact->modulus };
      claim = lw_claim_opposite (&claim);
      lw_assume (s, &claim);
    }
}

int
lw_guard_of (const lw_ssa *ssa, int block, bool *holds)
{
  const lw_ssa_block *above = &ssa->blocks[ssa->blocks[block].dominator];
  *holds = above->next[1] == block;
  return above->test;
}

int
lw_guarded_above (const lw_prover *prover, int block)
{
  return prover->guarded[prover->ssa->blocks[block].dominator];
}

/* Notes the tests and the lemmas that every path to BLOCK passes.  */
static void
note_path (lw_search *s, int block)
{
  for (int i = 0, above = block; i < LEMMA_REACH && above != LW_SSA_NONE;
       i++, above = s->ssa->blocks[above].dominator)
    {
      const lw_lemma *lemma = &s->prover->lemmas[above];
      if (lemma->exists && !note_condition (s, lemma->value, lemma->holds))
        break;
    }
  block = s->prover->guarded[block];
  for (int i = 0; i < TESTS_PER_PATH && block != LW_SSA_NONE; i++)
    {
      bool holds;
      int test = lw_guard_of (s->ssa, block, &holds);
      if (!note_condition (s, test, holds))
        return;
      block = lw_guarded_above (s->prover, block);
    }
}

static void
assume_edge (lw_search *s, int block, int which)
{
  const lw_ssa *ssa = s->ssa;
  const lw_ssa_block *b = &ssa->blocks[block];
  int from = lw_ssa_predecessor (ssa, block, which);
  if (ssa->blocks[from].test != LW_SSA_NONE)
    note_condition (s, ssa->blocks[from].test,
                    ssa->blocks[from].next[1] == block);
  note_path (s, from);
  for (int i = 0, before = s->meanings; i < before; i++)
    {
      int phi = s->meaning[i].value;
      if (phi < b->first_phi || phi >= b->first_phi + b->phi_count)
        continue;
      lw_claim same = lw_claim_zero (
          lw_form_difference (phi, lw_ssa_input (ssa, phi, which), 0));
      lw_assume (s, &same);
    }
}

static void
assume_case (lw_search *s, const lw_split *split)
{
  switch (split->kind)
    {
    case LW_SPLIT_EDGE:
      assume_edge (s, split->subject, split->chosen);
      break;
    case LW_SPLIT_VALUE:
      lw_assume_value_case (s, split->subject, split->chosen);
      break;
    case LW_SPLIT_EITHER:
      {
        const lw_ssa_value *v = &s->ssa->values[split->subject];
        lw_assume_truth (s, v->operand[split->chosen], v->op == LW_SSA_OR);
        break;
      }
    case LW_SPLIT_SIGN:
      assume_sign (s, &split->form, split->chosen ? -1 : 1);
      break;
    case LW_SPLIT_FACT:
      assume_fact_case (s, split->fact, split->chosen);
      break;
    }
}

/* Whether VALUE is made from anything that the system speaks of.  */
static bool
relevant (const lw_search *s, int value, int depth)
{
  if (lw_has_meaning (s, value))
    return true;
  const lw_ssa_value *v = &s->ssa->values[value];
  int inputs = lw_ssa_input_count (s->ssa, value);
  if (depth == 0 || v->op == LW_SSA_PRODUCT
      || (v->op == LW_SSA_PHI && inputs > 1))
    return false;
  for (int i = 0; i < inputs; i++)
    if (relevant (s, lw_ssa_input (s->ssa, value, i), depth - 1))
      return true;
  return false;
}

static void
assume_relevant_conditions (lw_search *s)
{
  lw_reasons reasons = s->reasons;
  for (int room = TESTS_PER_LEVEL, before = -1; before != s->meanings;)
    {
      before = s->meanings;
      s->work -= s->conditions / 2;
      for (int i = 0; i < s->conditions && room > 0; i++)
        {
          lw_condition *c = &s->condition[i];
          if (c->level != LW_SSA_NONE
              || !relevant (s, c->value, RELEVANCE_DEPTH))
            continue;
          room--;
          c->level = s->level;
          s->reasons = reasons | c->reasons;
          lw_assume_truth (s, c->value, c->holds);
        }
    }
}

/* Whether every case that is left has no solution.  If so, *REASONS are the
   cases around it that this rests on.  */
static bool
refute_cases (lw_search *s, lw_reasons *reasons)
{
  assume_relevant_conditions (s);
  if (lw_system_refute (&s->system, s->prover->solver, &s->work))
    {
      *reasons = s->prover->solver->reasons;
      return true;
    }
  if (s->work < 0 || s->level == s->splits)
    return false;

  const int variables = s->system.variables, rows = s->system.rows;
  const int meanings = s->meanings, conditions = s->conditions;
  const int splits = s->splits, level = s->level;
  const lw_reasons own = (lw_reasons) 1 << level;
  lw_split *split = &s->split[level];
  *reasons = 0;
  for (split->chosen = 0; split->chosen < split->cases; split->chosen++)
    {
      lw_reasons inner;
      s->level = level + 1;
      s->reasons = own | split->reasons;
      s->wary = split->wary;
      assume_case (s, split);
      s->wary = false;
      if (!refute_cases (s, &inner))
        return false;

      s->system.variables = variables;
      s->system.rows = rows;
      s->meanings = meanings;
      s->conditions = conditions;
      s->splits = splits;
      for (int i = 0; i < conditions; i++)
        if (s->condition[i].level > level)
          s->condition[i].level = LW_SSA_NONE;

      /* A refutation that does not use this case serves the others too.  */
      if (!(inner & own))
        {
          *reasons = inner;
          return true;
        }
      *reasons |= inner & ~own;
    }
  return true;
}

static lw_search *
start_search (lw_prover *prover)
{
  if (prover->nesting == LW_MAX_NESTING || prover->work <= 0)
    return NULL;
  const lw_ssa *ssa = prover->ssa;
  lw_search *s = prover->searches[prover->nesting];
  if (!s)
    {
      size_t slots = (size_t) ssa->value_count + (size_t) ssa->loop_count;
      s = prover->searches[prover->nesting] = malloc (sizeof *s + slots);
      if (!s)
        return NULL;
      for (size_t i = 0; i < slots; i++)
        s->slot[i] = 0;
    }
  s->prover = prover;
  s->ssa = ssa;
  s->system.variables = s->system.rows = 0;
  s->meanings = s->conditions = s->splits = s->level = s->depth = 0;
  s->reasons = 0;
  s->wary = false;
  s->work = prover->long_shot && prover->nesting == 0 ? WORK_PER_LONG_SHOT
                                                      : WORK_PER_SEARCH;
  if (s->work > prover->work)
    s->work = prover->work;
  return s;
}

bool
lw_refute (lw_prover *prover, int block, const lw_claim *claims, int count)
{
  lw_search *s = start_search (prover);
  if (!s)
    {
      prover->gave_up = true;
      return false;
    }
  long allowed = s->work;
  lw_reasons reasons;
  prover->nesting++;
  for (int i = 0; i < count; i++)
    lw_assume (s, &claims[i]);
  note_path (s, block);
  bool refuted = refute_cases (s, &reasons);
  prover->nesting--;
  prover->work -= allowed - s->work;
  prover->gave_up |= !refuted
                     && (s->work < 0 || s->splits == LW_MAX_SPLITS
                         || s->meanings == LW_MAX_MEANINGS
                         || s->system.variables == LW_SYSTEM_VARIABLES);
  return refuted;
}
