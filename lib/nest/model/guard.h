/* The run-time tests of a plan.

   A condition is asked for, and is then proved, refused or added as a test.
   Each test may rely on those before it, and so may every later proof.  */

#ifndef LW_GUARD_H
#define LW_GUARD_H

#include "lib/nest/model/bounds.h"

enum
{
  LW_MAX_TESTS = 64
};

typedef enum lw_purpose
{
  LW_FOR_ENTRY,  /* A branch goes the way that the fast nest takes.  */
  LW_FOR_BORDER, /* The same, but it may do so in a later trip if not now.  */
  LW_FOR_LENGTH, /* The loop is long enough to repay the other tests.  */
  LW_FOR_COUNT,  /* The formula for a trip count holds.  */
  LW_FOR_RELOAD, /* A location holds what was loaded from it earlier.  */
  LW_FOR_STRIDE, /* A stride is 1, or joins two rows.  */
  LW_FOR_TOTAL,  /* The product of the counts fits.  */
  LW_FOR_WRAP,   /* An index does not wrap.  */
  LW_FOR_CYCLE,  /* An index that goes round starts below its modulus.  */
  LW_FOR_CHECK,  /* A test of a counter holds in every trip.  */
  LW_FOR_ARITHMETIC, /* A later test is computed without overflow.  */
  LW_FOR_OVERLAP     /* Two accesses keep apart.  */
} lw_purpose;

typedef struct lw_test
{
  lw_relation relation;
  lw_purpose purpose;
  int subject[2]; /* The branch, or the two accesses, as nodes.  */

  /* A test may run only after all those that protect a stage up to the one
     that it needs.  PROTECTS is the first stage that rests on this test.  */
  int needs, protects;
} lw_test;

typedef struct lw_guard
{
  lw_bounds bounds;
  int address_width, guard_width;
  bool proofs_only; /* Ask for no test but those LW_FOR_ENTRY.  */
  int stage;        /* Reached when all tests so far have passed.  */
  int tests;
  lw_test test[LW_MAX_TESTS];
} lw_guard;

/* Each returns false, and may have added tests all the same, if the condition
   is false, or cannot be tested.  */
bool lw_demand (lw_guard *guard, lw_relation relation, lw_purpose purpose);

/* The exact value of P is at least 0.  */
bool lw_demand_nonnegative (lw_guard *guard, lw_poly p, lw_purpose purpose);

/* The exact value of P is no more than half of the address space.  */
bool lw_demand_modest (lw_guard *guard, lw_poly p, lw_purpose purpose);

/* DISTANCE, modulo the size of the address space, is not above LOW and below
   HIGH.  HIGH - LOW must be positive and no more than that size.  */
bool lw_demand_apart (lw_guard *guard, lw_poly distance, lw_poly low,
                      lw_poly high, int node, int other);

/* Records that the tests so far take the guard to STAGE.  */
void lw_reach_stage (lw_guard *guard, int stage);

/* Folds the limits that were asked of one symbol into the first of them.  The
   guard holds for the same values as before.  */
void lw_merge_limits (lw_guard *guard);

#endif
