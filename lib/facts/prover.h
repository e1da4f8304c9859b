/* Proves linear claims about the values of a function.

   search.c     refutes a set of claims, case by case
   meaning.c    turns each value that it meets into rows of a system
   system.c     shows that those rows have no integer solution
   counter.c    finds the counters of each loop
   induction.c  proves what holds of them on every turn  */

#ifndef LW_FACTS_PROVER_H
#define LW_FACTS_PROVER_H

#include "lib/facts/ssa.h"

typedef struct lw_prover lw_prover;

typedef enum lw_relation
{
  LW_NOT_NEGATIVE,
  LW_IS_ZERO,
  LW_NOT_ZERO,
  LW_IS_MULTIPLE,
  LW_NOT_MULTIPLE
} lw_relation;

/* The variables of FORM are values, or results of lw_turns.  */
typedef struct lw_claim
{
  lw_form form;
  lw_relation relation;
  lw_big modulus; /* Of the last two relations.  */
} lw_claim;

typedef enum lw_truth
{
  LW_NEVER,
  LW_ALWAYS,
  LW_NOT_KNOWN
} lw_truth;

/* The variable for the turns that LOOP has made since it was last entered.  */
static inline int
lw_turns (const lw_ssa *ssa, int loop)
{
  return ssa->value_count + loop;
}

/* A prover for SSA, which must outlive it, or null if memory is short.  Its
   questions together may take WORK steps, of about 200 ns each.  */
lw_prover *lw_prover_new (const lw_ssa *ssa, long work);
void lw_prover_free (lw_prover *prover);

/* Whether CLAIM holds, or fails, whenever BLOCK runs.  Its values must have
   been computed by then, and its loops entered.  */
bool lw_prove (lw_prover *prover, int block, const lw_claim *claim);
bool lw_disprove (lw_prover *prover, int block, const lw_claim *claim);
lw_truth lw_decide (lw_prover *prover, int block, const lw_claim *claim);

/* Lets later questions, in the block of the comparison VALUE and in those that
   it dominates, build on a proof that it HOLDS, or never does.  */
void lw_prover_remember (lw_prover *prover, int value, bool holds);

/* Whether a question has failed for lack of work or room since the last call.
 */
bool lw_prover_gave_up (lw_prover *prover);

/* The claim that VALUE, a comparison, is true.  */
lw_claim lw_claim_of (const lw_ssa *ssa, int value);
lw_claim lw_claim_opposite (const lw_claim *claim);

static inline lw_claim
lw_claim_not_negative (lw_form form)
{
  lw_claim claim = { form, LW_NOT_NEGATIVE, 0 };
  return claim;
}

static inline lw_claim
lw_claim_zero (lw_form form)
{
  lw_claim claim = { form, LW_IS_ZERO, 0 };
  return claim;
}

#endif
