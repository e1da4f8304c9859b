/* What the parts of the prover share.  Private to this folder.  */

#ifndef LW_FACTS_STATE_H
#define LW_FACTS_STATE_H

#include "lib/facts/prover.h"
#include "lib/facts/system.h"

#define LW_MAX_TESTED 3
#define LW_MAX_NESTING 4
#define LW_MAX_MEANINGS 96
#define LW_MAX_CONDITIONS 128
#define LW_MAX_SPLITS 24

/* FORM >= 0, and MODULUS divides FORM, at a loop's header.  */
typedef struct lw_fact
{
  lw_form form;
  lw_big modulus;
  int loop;
  bool after_a_turn; /* Only once the loop has made a turn.  */
  bool if_on_entry;  /* Only if it held on entry.  */
  struct lw_fact *next;
} lw_fact;

/* What is known of a PHI in a loop's header.  */
typedef struct lw_counter
{
  lw_big step;
  lw_fact *facts;
  bool is_affine; /* It is start + STEP * turns, modulo 2^width...  */
  bool is_exact;  /* ...and without the modulo.  */
  bool studied;
} lw_counter;

typedef struct lw_loop_facts
{
  lw_fact *facts;            /* From the tests that each turn passes.  */
  int tested[LW_MAX_TESTED]; /* The PHIs in those tests.  */
  int tested_count;
  int first_counter; /* For the header's first PHI.  */
  bool studied, busy;
} lw_loop_facts;

/* The latest comparison in a block whose outcome has been proved.  */
typedef struct lw_lemma
{
  int value;
  bool exists, holds;
} lw_lemma;

/* A choice among cases, one of which must hold.  */
typedef struct lw_split
{
  enum
  {
    LW_SPLIT_EDGE,   /* The way into the block SUBJECT.  */
    LW_SPLIT_VALUE,  /* The cases in the definition of the value SUBJECT.  */
    LW_SPLIT_EITHER, /* The operand that decides the connective SUBJECT.  */
    LW_SPLIT_SIGN,   /* FORM is above or below zero.  */
    LW_SPLIT_FACT    /* FACT holds, or one of its provisos fails.  */
  } kind;
  int subject, cases;
  const lw_fact *fact;
  lw_form form;
  lw_reasons reasons;
  int chosen;
  bool wary; /* As the search was when it met the split.  */
} lw_split;

/* VALUE is nonzero, or zero, on the way to the place in question.  */
typedef struct lw_condition
{
  int value;
  bool holds;
  int level; /* At which it was assumed, or none.  */
  lw_reasons reasons;
} lw_condition;

typedef struct lw_meaning
{
  int value;
  lw_reasons reasons;
  lw_form form; /* Over the system's variables.  */
} lw_meaning;

/* One attempt at a refutation.  It is inside a case of each of its first LEVEL
   splits, and bit N of a set of reasons stands for the case of split N.  */
typedef struct lw_search
{
  lw_prover *prover;
  const lw_ssa *ssa;
  lw_system system;
  lw_meaning meaning[LW_MAX_MEANINGS];
  lw_condition condition[LW_MAX_CONDITIONS];
  lw_split split[LW_MAX_SPLITS];
  int meanings, conditions, splits;
  int level;
  int depth;          /* Of the definitions being expanded.  */
  lw_reasons reasons; /* The cases that whatever is added now rests on.  */
  bool wary;          /* The values that are met now may have overflowed.  */
  long work;
  unsigned char slot[]; /* For each value, where MEANING may have it.  */
} lw_search;

struct lw_prover
{
  const lw_ssa *ssa;
  lw_counter *counters;
  int counter_count;
  lw_loop_facts *loops;
  /* For each block, the nearest block at or above it in the dominator tree
     that is entered only through a test, or none.  */
  int *guarded;
  lw_lemma *lemmas; /* For each block.  */
  /* A search that meets a new loop starts others, to study it.  */
  lw_search *searches[LW_MAX_NESTING];
  int nesting;
  lw_solver *solver;
  long work;
  bool long_shot; /* The question at hand deserves little of that work.  */
  const lw_ssa_loop *uncapped; /* Its given bound is ignored, if not null.  */
  bool gave_up;
};

/* search.c  */

/* Whether the COUNT CLAIMS cannot all hold while BLOCK runs.  */
bool lw_refute (lw_prover *prover, int block, const lw_claim *claims,
                int count);
void lw_assume (lw_search *search, const lw_claim *claim);
void lw_assume_truth (lw_search *search, int value, bool holds);
void lw_assume_fact (lw_search *search, const lw_fact *fact);
lw_split *lw_add_split (lw_search *search, int kind, int subject, int cases);

/* The test that lets control into the guarded BLOCK, and its outcome.  */
int lw_guard_of (const lw_ssa *ssa, int block, bool *holds);

/* The nearest guarded block above the guarded BLOCK, or none.  */
int lw_guarded_above (const lw_prover *prover, int block);

/* meaning.c  */

/* FORM, over values, as a form over the system's variables.  */
lw_form lw_translate (lw_search *search, const lw_form *form);
bool lw_has_meaning (const lw_search *search, int value);
void lw_assume_value_case (lw_search *search, int value, int which);

/* counter.c  */

void lw_find_counters (lw_prover *prover);
lw_counter *lw_counter_of (const lw_prover *prover, int phi);

/* FORM as it is on entry to LOOP, or after the next turn.  */
lw_form lw_on_entry (const lw_ssa *ssa, int loop, const lw_form *form);
lw_form lw_after_turn (const lw_ssa *ssa, int loop, const lw_form *form);

/* induction.c  */

/* Prove what they can of LOOP, or of PHI and its loop, once.  */
void lw_study_loop (lw_prover *prover, int loop);
void lw_study (lw_prover *prover, int phi);

#endif
