/* The test that lets a short nest skip the rest of its guard.  */

#include "lib/nest/propose/plan.h"

void
lw_add_length_test (lw_plan *plan, int fewest)
{
  lw_guard *pool = &plan->pool;
  lw_relation long_enough = { LW_AT_LEAST,
                              { (uint8_t) pool->address_width, false, false },
                              lw_poly_constant (0),
                              lw_poly_constant (fewest) };
  LW_FOR_EACH_LEAF (leaf, plan->analysis->nest)
    long_enough.left = lw_poly_add (long_enough.left,
                                    lw_total_trips (plan->analysis, 0, leaf));

  /* With no count, only the length of a stretch is left to test.  That tells
     nothing at a border, or of what follows the wrap of a ring.  */
  bool open_ended = plan->analysis->nest->loop[0].open_ended;
  if (open_ended && plan->analysis->stretch.has_ring)
    return;
  if (plan->analysis->nest->in_stretches)
    long_enough.left = plan->analysis->count[0].whole;
  int symbol = lw_poly_as_symbol (&long_enough.left);
  if (symbol && pool->bounds.symbol[symbol].type.width >= 16)
    long_enough.type = pool->bounds.symbol[symbol].type;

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
          || (open_ended && before->purpose <= LW_FOR_BORDER))
        break;
      guard->index[at] = guard->index[at - 1];
    }
  guard->index[at] = (uint8_t) added;
}
