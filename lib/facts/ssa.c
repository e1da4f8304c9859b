#include "lib/facts/ssa.h"

int
lw_ssa_input_count (const lw_ssa *ssa, int value)
{
  const lw_ssa_value *v = &ssa->values[value];
  if (v->op == LW_SSA_PHI)
    return ssa->blocks[v->block].predecessor_count;
  int count = 0;
  while (count < 3 && v->operand[count] != LW_SSA_NONE)
    count++;
  return count;
}

int
lw_ssa_input (const lw_ssa *ssa, int value, int i)
{
  const lw_ssa_value *v = &ssa->values[value];
  return v->op == LW_SSA_PHI ? ssa->lists[v->arguments + i] : v->operand[i];
}

int
lw_ssa_predecessor (const lw_ssa *ssa, int block, int i)
{
  return ssa->lists[ssa->blocks[block].predecessors + i];
}

int
lw_ssa_carrier (const lw_ssa *ssa, int value)
{
  const lw_ssa_value *v = &ssa->values[value];
  int loop = v->op == LW_SSA_PHI ? ssa->blocks[v->block].loop : LW_SSA_NONE;
  return loop != LW_SSA_NONE && ssa->loops[loop].header == v->block
             ? loop
             : LW_SSA_NONE;
}

static int
latch_position (const lw_ssa *ssa, int phi)
{
  int header = ssa->values[phi].block;
  return lw_ssa_predecessor (ssa, header, 1) >= header;
}

int
lw_ssa_start (const lw_ssa *ssa, int phi)
{
  return lw_ssa_input (ssa, phi, 1 - latch_position (ssa, phi));
}

int
lw_ssa_next (const lw_ssa *ssa, int phi)
{
  return lw_ssa_input (ssa, phi, latch_position (ssa, phi));
}

bool
lw_ssa_inside (const lw_ssa *ssa, int block, int loop)
{
  int around = ssa->blocks[block].loop;
  while (around != LW_SSA_NONE && around != loop)
    around = ssa->loops[around].outer;
  return around == loop;
}

bool
lw_ssa_invariant (const lw_ssa *ssa, int value, int loop)
{
  return ssa->values[value].block < ssa->loops[loop].header;
}

lw_form
lw_ssa_form (const lw_ssa *ssa, int value)
{
  const lw_ssa_value *v = &ssa->values[value];
  return v->op == LW_SSA_CONSTANT ? lw_form_constant (v->offset)
                                  : lw_form_variable (value);
}

lw_form
lw_ssa_exact_sum (const lw_ssa *ssa, int value)
{
  const lw_ssa_value *v = &ssa->values[value];
  lw_form sum = lw_form_constant (v->offset);
  for (int i = 0; i < lw_ssa_input_count (ssa, value); i++)
    lw_form_add_term (&sum, v->scale[i], v->operand[i]);
  return sum;
}
