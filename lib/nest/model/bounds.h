/* What is known of the symbols, and what follows from it.  */

#ifndef LW_BOUNDS_H
#define LW_BOUNDS_H

#include "lib/nest/model/nest.h"
#include "lib/nest/model/poly.h"

enum
{
  LW_MAX_FACTS = 24
};

/* A guard goes through stages.  It starts at stage 0, and is at the stage
   after an entry test once it has shown that the program passes that one and
   all ahead of it.  */
enum
{
  LW_NEVER = LW_MAX_NODES + 1
};

static inline int
lw_stage_after (int entry_test)
{
  return entry_test + 1;
}

typedef enum lw_answer
{
  LW_IS_FALSE,
  LW_IS_TRUE,
  LW_IS_OPEN
} lw_answer;

/* Two polynomials, each wrapped into TYPE, compared.  */
typedef struct lw_relation
{
  lw_comparison comparison;
  lw_scalar type;
  lw_poly left, right;
} lw_relation;

typedef struct lw_symbol
{
  lw_scalar type;
  int ready; /* The stage from which a guard may compute with it.  */
  lw_interval range;
} lw_symbol;

typedef struct lw_bounds
{
  lw_symbol symbol[LW_MAX_SYMBOLS];
  int facts, relations;
  lw_poly fact[LW_MAX_FACTS];         /* None is negative.  */
  lw_relation relation[LW_MAX_FACTS]; /* Each holds.  */
} lw_bounds;

lw_interval lw_scalar_range (lw_scalar type);

/* COMPARISON with its operands exchanged.  */
lw_comparison lw_mirror (lw_comparison comparison);

/* The stage from which a guard may compute P.  */
int lw_ready_stage (const lw_bounds *bounds, const lw_poly *p);

/* Limits of P's exact value.  */
lw_interval lw_bounds_of (const lw_bounds *bounds, const lw_poly *p);

/* Whether P is proved to be at least 0.  */
bool lw_proved_nonnegative (const lw_bounds *bounds, lw_poly p);

/* Whether P is proved to be a value of TYPE without wrapping.  */
bool lw_proved_to_fit (const lw_bounds *bounds, const lw_poly *p,
                       lw_scalar type);

/* A polynomial that wraps to the same value of TYPE as P, and is likely to fit
   TYPE if any does.  */
lw_poly lw_nearest_form (const lw_bounds *bounds, lw_poly p, lw_scalar type);

lw_answer lw_decide_relation (const lw_bounds *bounds,
                              const lw_relation *relation);

/* Takes P >= 0, or RELATION, as true from now on.  */
void lw_learn_nonnegative (lw_bounds *bounds, lw_poly p);
void lw_learn_relation (lw_bounds *bounds, const lw_relation *relation);

#endif
