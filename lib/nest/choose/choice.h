/* The best plan for one nest, and what to tell the user of it.  */

#ifndef LW_CHOICE_H
#define LW_CHOICE_H

#include "lib/nest/choose/cost.h"

/* Whether there was anything to report under one verb, and if so, why it was
   not done.  Flattening may be done in part, and still have a verdict.  */
typedef struct lw_outcome
{
  bool candidate;
  lw_verdict verdict;
} lw_outcome;

typedef struct lw_choice
{
  bool understood; /* The nest is counted, so a larger one is worth a try.  */
  bool analysed;   /* There is a PLAN, with a COST.  */
  bool pays;       /* It is to be carried out.  */

  /* It pays only if the vectoriser then takes one of its leaves.  */
  bool needs_vectors;

  /* A loop may be marked though the vectoriser will add an epilogue.  */
  bool allows_epilogue;

  lw_plan plan;
  lw_cost cost;
  lw_outcome outcome[LW_MAX_LOOPS][LW_EFFECTS]; /* By leaf.  */
} lw_choice;

/* Is told of each step of the planner, for a dump.  */
typedef struct lw_observer
{
  void *context;
  void (*analysed) (void *context, const lw_analysis *, lw_verdict);
  void (*costed) (void *context, const lw_plan *, int leaf, const lw_cost *);
  void (*refused) (void *context, const char *transformation, int leaf,
                   lw_verdict);
} lw_observer;

enum
{
#define LW_TRANSFORMATION(name, variants, effect) LW_ORDER_OF_##name,
#include "lib/nest/propose/transformations.def"
#undef LW_TRANSFORMATION
  LW_TRANSFORMATIONS
};

/* The memory that planning works in.  It is too large for a stack.  */
typedef struct lw_planner
{
  lw_analysis analysis[2];
  lw_choice choice[2];
  lw_plan candidate[LW_TRANSFORMATIONS + 1];
} lw_planner;

/* The result lies in PLANNER and points to NEST.  OBSERVER may be null.  */
const lw_choice *lw_plan_nest (lw_planner *planner, const lw_nest *nest,
                               const lw_policy *policy,
                               const lw_observer *observer);

/* Fills the LW_LIKELY_VALUES SYMBOLS with those by which LEAF steps, and then
   with 0.  ANALYSIS has succeeded, or has failed only to count a loop.  */
void lw_find_strides (const lw_analysis *analysis, int leaf, int *symbols);

/* candidates.c: fills CHOICE with the best of the plans that ANALYSIS allows.
   CANDIDATE is the planner's.  */
void lw_choose_plan (lw_choice *choice, const lw_analysis *analysis,
                     lw_plan *candidate, const lw_policy *policy,
                     const lw_observer *observer);

/* Whether LEAF, though the plan of CHOICE does not pay, needs nothing but its
   mark, which the original can have.  */
bool lw_is_marked_in_place (const lw_choice *choice, int leaf);

/* verify.c: whether each test and count of PLAN follows all that protects it.
 */
bool lw_verify (const lw_plan *plan);

#endif
