/* The last word on a plan, whatever the cost model has done to it: nothing
   that it computes ahead of the nest is speculated.  */

#include "lib/nest/propose/plan.h"

/* Whether the tests of PLAN's guard from FIRST on leave STAGE unreached.  */
static bool
is_pending (const lw_plan *plan, int first, int stage)
{
  const lw_guard *guard = &plan->analysis.guard;
  for (int t = first; t < plan->guard.end; t++)
    if (guard->test[t].protects <= stage)
      return true;
  return stage > guard->stage;
}

/* Whether P can be computed once the tests ahead of FIRST have passed.  */
static bool
is_ready (const lw_plan *plan, int first, const lw_poly *p)
{
  return lw_is_invariant (p)
         && !is_pending (plan, first,
                         lw_ready_stage (&plan->analysis.guard.bounds, p));
}

static bool
are_in_order (const lw_plan *plan, lw_tests tests)
{
  for (int t = tests.first; t < tests.end; t++)
    {
      const lw_test *test = &plan->analysis.guard.test[t];
      if (is_pending (plan, t, test->needs)
          || !is_ready (plan, t, &test->relation.left)
          || !is_ready (plan, t, &test->relation.right))
        return false;
    }
  return true;
}

bool
lw_verify (const lw_plan *plan)
{
  bool sound
      = are_in_order (plan, plan->guard) && are_in_order (plan, plan->gate);
  for (int loop = 0; loop < plan->analysis.nest->loops; loop++)
    sound = sound && are_in_order (plan, plan->join[loop])
            && is_ready (plan, plan->guard.end,
                         &plan->analysis.count[loop].trips);
  return sound;
}
