#include "lib/facts/state.h"

#include <stdlib.h>

static void
find_guarded_blocks (lw_prover *prover)
{
  const lw_ssa *ssa = prover->ssa;
  prover->guarded[0] = LW_SSA_NONE;
  for (int block = 1; block < ssa->block_count; block++)
    {
      const lw_ssa_block *b = &ssa->blocks[block];
      bool tested = b->predecessor_count == 1
                    && ssa->blocks[b->dominator].test != LW_SSA_NONE;
      prover->guarded[block] = tested ? block : prover->guarded[b->dominator];
    }
}

lw_prover *
lw_prover_new (const lw_ssa *ssa, long work)
{
  lw_prover *prover = calloc (1, sizeof *prover);
  if (!prover)
    return NULL;
  size_t phis = 0;
  for (int loop = 0; loop < ssa->loop_count; loop++)
    phis += (size_t) ssa->blocks[ssa->loops[loop].header].phi_count;
  prover->ssa = ssa;
  prover->work = work;
  prover->counters = calloc (phis + 1, sizeof (lw_counter));
  prover->loops
      = calloc ((size_t) ssa->loop_count + 1, sizeof (lw_loop_facts));
  prover->guarded = calloc ((size_t) ssa->block_count, sizeof (int));
  prover->lemmas = calloc ((size_t) ssa->block_count, sizeof (lw_lemma));
  prover->solver = malloc (sizeof (lw_solver));
  if (!prover->counters || !prover->loops || !prover->guarded
      || !prover->lemmas || !prover->solver)
    {
      lw_prover_free (prover);
      return NULL;
    }
  find_guarded_blocks (prover);
  lw_find_counters (prover);
  return prover;
}

static void
free_facts (lw_fact *fact)
{
  while (fact)
    {
      lw_fact *next = fact->next;
      free (fact);
      fact = next;
    }
}

void
lw_prover_free (lw_prover *prover)
{
  if (!prover)
    return;
  for (int i = 0; prover->counters && i < prover->counter_count; i++)
    free_facts (prover->counters[i].facts);
  for (int i = 0; prover->loops && i < prover->ssa->loop_count; i++)
    free_facts (prover->loops[i].facts);
  for (int i = 0; i < LW_MAX_NESTING; i++)
    free (prover->searches[i]);
  free (prover->counters);
  free (prover->loops);
  free (prover->guarded);
  free (prover->lemmas);
  free (prover->solver);
  free (prover);
}

lw_claim
lw_claim_of (const lw_ssa *ssa, int value)
{
  const lw_ssa_value *v = &ssa->values[value];
  lw_claim claim = lw_claim_not_negative (lw_form_difference (
      v->operand[1], v->operand[0], v->op == LW_SSA_LESS ? -1 : 0));
  if (v->op == LW_SSA_EQUAL)
    claim.relation = LW_IS_ZERO;
  else if (v->op == LW_SSA_UNEQUAL)
    claim.relation = LW_NOT_ZERO;
  return claim;
}

lw_claim
lw_claim_opposite (const lw_claim *claim)
{
  static const lw_relation opposites[]
      = { [LW_NOT_NEGATIVE] = LW_NOT_NEGATIVE,
          [LW_IS_ZERO] = LW_NOT_ZERO,
          [LW_NOT_ZERO] = LW_IS_ZERO,
          [LW_IS_MULTIPLE] = LW_NOT_MULTIPLE,
          [LW_NOT_MULTIPLE] = LW_IS_MULTIPLE };
  lw_claim opposite = *claim;
  opposite.relation = opposites[claim->relation];
  if (claim->relation == LW_NOT_NEGATIVE)
    opposite.form = lw_form_affine (-1, &claim->form, -1);
  return opposite;
}

bool
lw_disprove (lw_prover *prover, int block, const lw_claim *claim)
{
  return lw_refute (prover, block, claim, 1);
}

bool
lw_prove (lw_prover *prover, int block, const lw_claim *claim)
{
  lw_claim opposite = lw_claim_opposite (claim);
  return lw_disprove (prover, block, &opposite);
}

lw_truth
lw_decide (lw_prover *prover, int block, const lw_claim *claim)
{
  if (lw_disprove (prover, block, claim))
    return LW_NEVER;
  return lw_prove (prover, block, claim) ? LW_ALWAYS : LW_NOT_KNOWN;
}

void
lw_prover_remember (lw_prover *prover, int value, bool holds)
{
  const lw_ssa_value *v = &prover->ssa->values[value];
  /* Arithmetic that only this comparison uses may have overflowed.  */
  for (int i = 0; i < 2; i++)
    if (prover->ssa->values[v->operand[i]].op > LW_SSA_PHI)
      return;
  prover->lemmas[v->block] = (lw_lemma){ value, true, holds };
}

bool
lw_prover_gave_up (lw_prover *prover)
{
  bool gave_up = prover->gave_up;
  prover->gave_up = false;
  return gave_up;
}
