/* Transformations propose; they do not decide.

   Each has a few variants, numbered from 0 and from the least ambitious.  It
   is handed a plan in which those ahead of it in the list have had their turn
   at one leaf, and adds one variant to that plan.  */

#ifndef LW_TRANSFORMATION_H
#define LW_TRANSFORMATION_H

#include "lib/nest/propose/plan.h"

/* The verbs of the remarks.  */
typedef enum lw_effect
{
  LW_WIDENED,
  LW_VERSIONED,
  LW_FLATTENED,
  LW_SPLIT,
  LW_EFFECTS
} lw_effect;

typedef struct lw_proposal
{
  bool applies;       /* There is such a variant for this leaf...  */
  lw_verdict verdict; /* ...and it is legal, or is not for this reason.  */
} lw_proposal;

/* Unless the variant applies and is legal, PLAN is left in any state.  */
typedef lw_proposal lw_proposer (lw_plan *plan, int leaf, int variant,
                                 const lw_policy *policy);

#define LW_TRANSFORMATION(name, variants, effect)                             \
  lw_proposer lw_propose_##name;
#include "lib/nest/propose/transformations.def"
#undef LW_TRANSFORMATION

static inline lw_proposal
lw_no_proposal (void)
{
  return (lw_proposal){ false, { LW_ACCEPTED, LW_NONE } };
}

static inline lw_proposal
lw_proposed (void)
{
  return (lw_proposal){ true, { LW_ACCEPTED, LW_NONE } };
}

#endif
