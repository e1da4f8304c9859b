/* Finds the PHIs that change by a constant on every turn of their loop.  */

#include "lib/facts/state.h"

enum
{
  MAX_CHAIN = 48
};

/* A walk from the next value of PHI back to PHI.  */
typedef struct chain
{
  const lw_ssa *ssa;
  int phi;
  int fuel;
  bool exact;
} chain;

/* Whether VALUE is the PHI plus one *OFFSET on every path, modulo 2^width.  */
static bool
follow (chain *c, int value, lw_big *offset)
{
  const lw_ssa_value *v = &c->ssa->values[value];
  const lw_ssa_value *phi = &c->ssa->values[c->phi];
  *offset = 0;
  if (value == c->phi)
    return true;
  if (--c->fuel < 0 || v->width < phi->width || v->block < phi->block)
    return false;
  if (v->op == LW_SSA_SUM)
    {
      c->exact &= v->no_wrap;
      return v->operand[1] == LW_SSA_NONE && v->scale[0] == 1
             && follow (c, v->operand[0], offset)
             && lw_big_add_product (offset, 1, v->offset);
    }
  if (v->op != LW_SSA_PHI || lw_ssa_carrier (c->ssa, value) != LW_SSA_NONE)
    return false;
  for (int i = 0; i < lw_ssa_input_count (c->ssa, value); i++)
    {
      lw_big other;
      if (!follow (c, lw_ssa_input (c->ssa, value, i), &other)
          || (i > 0 && other != *offset))
        return false;
      *offset = other;
    }
  return true;
}

void
lw_find_counters (lw_prover *prover)
{
  const lw_ssa *ssa = prover->ssa;
  for (int loop = 0; loop < ssa->loop_count; loop++)
    {
      const lw_ssa_block *header = &ssa->blocks[ssa->loops[loop].header];
      prover->loops[loop].first_counter = prover->counter_count;
      for (int i = 0; i < header->phi_count; i++)
        {
          lw_counter *counter = &prover->counters[prover->counter_count++];
          chain c = { ssa, header->first_phi + i, MAX_CHAIN, true };
          lw_big step;
          if (!follow (&c, lw_ssa_next (ssa, c.phi), &step))
            continue;
          counter->is_affine = true;
          counter->step = c.exact
                              ? step
                              : lw_big_signed (step, ssa->values[c.phi].width);
          counter->is_exact = c.exact || counter->step == 0;
        }
    }
}

lw_counter *
lw_counter_of (const lw_prover *prover, int phi)
{
  const lw_ssa_block *header
      = &prover->ssa->blocks[prover->ssa->values[phi].block];
  return &prover->counters[prover->loops[header->loop].first_counter + phi
                           - header->first_phi];
}

static lw_form
at_other_turn (const lw_ssa *ssa, int loop, const lw_form *form, bool next)
{
  lw_form moved = form->lost ? *form : lw_form_constant (form->constant);
  for (int i = 0; i < form->terms; i++)
    {
      int value = form->variable[i];
      lw_form term = lw_form_variable (value);
      if (value == lw_turns (ssa, loop))
        term = lw_form_affine (next, &term, next);
      else if (lw_ssa_carrier (ssa, value) == loop)
        term = lw_ssa_form (ssa, next ? lw_ssa_next (ssa, value)
                                      : lw_ssa_start (ssa, value));
      lw_form_add (&moved, form->scale[i], &term);
    }
  return moved;
}

lw_form
lw_on_entry (const lw_ssa *ssa, int loop, const lw_form *form)
{
  return at_other_turn (ssa, loop, form, false);
}

lw_form
lw_after_turn (const lw_ssa *ssa, int loop, const lw_form *form)
{
  return at_other_turn (ssa, loop, form, true);
}
