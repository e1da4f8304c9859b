/* Decides what the users of a loop's counters can be replaced with, and how
   often a loop that carries on from another can turn.  */

#ifndef LW_FACTS_USERS_H
#define LW_FACTS_USERS_H

#include "lib/facts/reach.h"
#include "lib/refusal.h"

/* A and B are the user's operands.  */
typedef enum lw_replacement
{
  LW_BY_NOTHING,
  LW_BY_ZERO,
  LW_BY_ONE,
  LW_BY_SOURCE,      /* SOURCE, converted to the user's type.  */
  LW_BY_NEGATION,    /* -A  */
  LW_BY_COMPARISON,  /* A >= B  */
  LW_BY_SUBTRACTION, /* A >= B ? A - B : A  */
} lw_replacement;

typedef struct lw_simpler
{
  lw_replacement by;
  int source;
  lw_refusal why_not; /* If the user would care to know.  */
} lw_simpler;

typedef struct lw_users
{
  lw_prover *prover;
  const lw_ssa *ssa;
  const lw_reach *reach;
  int exit_depth;
} lw_users;

/* Something simpler that equals VALUE, which has a reach, whenever it is
   computed.  Any number of these replacements can be made together.  */
lw_simpler lw_simplify_user (const lw_users *users, int value);

/* The most turns that LOOP can make, if it is a short loop for what another
   has left over.  Otherwise -1.  */
int lw_bound_remainder (const lw_users *users, int loop);

/* Whether GCC should be told the result TURNS of that.  */
bool lw_bound_pays (int turns, bool for_size);

/* Whether a remainder that makes at most TURNS turns should stay a scalar
   loop.  Its vectors would have up to LANES, which is 0 if it gets none.  */
bool lw_too_short_for_vectors (int turns, int lanes);

#endif
