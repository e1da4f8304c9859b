/* The tests that let a short nest skip the rest of its guard.  They only
   choose the original, so they need not be exact.  */

#include "lib/nest/propose/plan.h"

enum
{
  /* One in so many trips may be single ones, ahead of the stretch.  */
  WAIT_SHARE = 4,

  /* The single trips to run, where no count tells how many will follow.  */
  LONGEST_BLIND_WAIT = 16
};

/* Adds LONG_ENOUGH to the guard of PLAN, as early as it may stand, but behind
   the tests for a mode; and if it is to FOLLOW_BORDERS, not ahead of their
   tests.  */
static void
add_early (lw_plan *plan, lw_relation long_enough, bool follow_borders)
{
  lw_guard *pool = &plan->pool;
  int added = pool->tests;
  pool->proofs_only = false;
  if (!lw_demand (pool, long_enough, LW_FOR_LENGTH) || pool->tests == added)
    return;

  lw_tests *guard = &plan->guard;
  int at = guard->count++;
  for (; at > 0; at--)
    {
      const lw_test *before = lw_test_in (plan, guard, at - 1);
      if (before->protects <= pool->test[added].needs
          || before->purpose == LW_FOR_LENGTH
          || (before->purpose == LW_FOR_ENTRY
              && plan->analysis->nest->node[before->subject[0]].selects_mode)
          || (follow_borders && before->purpose <= LW_FOR_BORDER))
        break;
      guard->index[at] = guard->index[at - 1];
    }
  guard->index[at] = (uint8_t) added;
}

void
lw_add_length_test (lw_plan *plan, int fewest)
{
  const lw_analysis *analysis = plan->analysis;
  const lw_guard *pool = &plan->pool;
  lw_relation long_enough = { LW_AT_LEAST,
                              { (uint8_t) pool->address_width, false, false },
                              lw_poly_constant (0),
                              lw_poly_constant (fewest) };
  LW_FOR_EACH_LEAF (leaf, analysis->nest)
    long_enough.left
        = lw_poly_add (long_enough.left, lw_total_trips (analysis, 0, leaf));
  if (analysis->nest->in_stretches)
    long_enough.left = analysis->count[0].whole;
  int symbol = lw_poly_as_symbol (&long_enough.left);
  if (symbol && pool->bounds.symbol[symbol].type.width >= 16)
    long_enough.type = pool->bounds.symbol[symbol].type;

  /* With no count, only the length of a stretch is left to test.  That tells
     nothing at a border, or of what follows the wrap of a ring.  */
  bool open_ended = analysis->nest->loop[0].open_ended;
  if (!open_ended || !analysis->stretch.has_ring)
    add_early (plan, long_enough, open_ended);
}

void
lw_add_wait_test (lw_plan *plan)
{
  const lw_analysis *analysis = plan->analysis;
  const lw_wait *wait = &analysis->stretch.wait;
  if (!wait->step)
    return;
  lw_relation is_near
      = { LW_AT_MOST,
          { (uint8_t) wait->width, true, false },
          lw_poly_scale (wait->gap, WAIT_SHARE),
          analysis->nest->loop[0].open_ended
              ? lw_poly_constant (WAIT_SHARE * LONGEST_BLIND_WAIT)
              : analysis->count[0].whole };
  is_near.right = lw_poly_scale (is_near.right, wait->step);
  add_early (plan, is_near, false);
}
