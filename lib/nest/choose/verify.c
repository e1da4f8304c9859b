/* The last word on a plan, whatever the cost model has chosen: nothing that it
   computes ahead of the nest is speculated, and each pointer keeps its object.
 */

#include "lib/nest/choose/choice.h"

/* Whether the tests of PLAN's guard from the FIRST on leave STAGE unreached.
 */
static bool
is_pending (const lw_plan *plan, int first, int stage)
{
  for (int i = first; i < plan->guard.count; i++)
    if (lw_test_in (plan, &plan->guard, i)->protects <= stage)
      return true;
  return stage > plan->pool.stage;
}

/* Whether P can be computed once the tests ahead of the FIRST have passed.  */
static bool
is_ready (const lw_plan *plan, int first, const lw_poly *p)
{
  return lw_is_invariant (p)
         && !is_pending (plan, first, lw_ready_stage (&plan->pool.bounds, p));
}

/* TESTS are the guard, or follow all of it.  */
static bool
are_in_order (const lw_plan *plan, const lw_tests *tests)
{
  for (int i = 0; i < tests->count; i++)
    {
      const lw_test *test = lw_test_in (plan, tests, i);
      int passed = tests == &plan->guard ? i : plan->guard.count;
      if (is_pending (plan, passed, test->needs)
          || !is_ready (plan, passed, &test->relation.left)
          || !is_ready (plan, passed, &test->relation.right))
        return false;
    }
  return true;
}

/* Whether the guard makes every test that the analysis rests on.  */
static bool
is_complete (const lw_plan *plan)
{
  bool made[LW_MAX_TESTS] = { false };
  for (int i = 0; i < plan->guard.count; i++)
    made[plan->guard.index[i]] = true;
  for (int t = 0; t < plan->analysis->guard.tests; t++)
    if (!made[t])
      return false;
  return true;
}

static bool
pointers_have_one_base (const lw_analysis *analysis)
{
  for (int n = 0; n < analysis->nest->nodes; n++)
    {
      const lw_poly *value = lw_poly_of (analysis, n);
      int base = analysis->nest->node[n].type.is_pointer
                     ? lw_base_of (analysis, value)
                     : 0;
      if (base && !lw_is_offset_from (analysis, value, base))
        return false;
    }
  return true;
}

bool
lw_verify (const lw_plan *plan)
{
  const lw_analysis *analysis = plan->analysis;
  bool sound = analysis->settled && is_complete (plan)
               && are_in_order (plan, &plan->guard)
               && pointers_have_one_base (analysis);
  for (int loop = 0; loop < analysis->nest->loops; loop++)
    sound
        = sound && are_in_order (plan, &plan->action[loop].gate)
          && are_in_order (plan, &lw_action_for (plan, loop)->join[loop])
          && is_ready (plan, plan->guard.count, &analysis->count[loop].trips);
  return sound;
}
