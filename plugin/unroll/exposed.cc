#include "plugin/unroll/exposed.h"
#include "plugin/assume/values/unreachable.h"
#include "plugin/hoisting.h"
#include "plugin/unroll/short-nest.h"
#include "plugin/workarounds.h"

namespace loopwise
{

namespace
{

/* GCC takes one function at a time through these passes.  */
loop_set exposed;
std::vector<int> unsafe;

bool
has_exposed_loops (function *fn)
{
  return exposed.is_for (fn);
}

void
expose (class loop *loop)
{
  if (!has_exposed_loops (cfun))
    unsafe.clear ();
  exposed.add_from (loop);
}

unsigned
screen (function *fn)
{
  definedness_map definedness (fn);
  calculate_dominance_info (CDI_DOMINATORS);
  for (class loop *loop : loops_of (fn))
    if (!loop->inner && exposed.has (loop))
      {
        description d;
        d.definedness = &definedness;
        const lw_analysis *analysis = analyse_nest (d, loop);
        if (!analysis || !lw_is_safe_as_it_is (analysis))
          unsafe.push_back (loop->num);
      }
  return 0;
}

/* A fast copy has been made by now, and answers for itself.  */
unsigned
shield (function *fn)
{
  for (int number : unsafe)
    if (class loop *loop = get_loop (fn, number))
      {
        loop->dont_vectorize = true;
        loop->force_vectorize = false;
        bar_distribution (loop->header);
      }
  return 0;
}

}

bool
may_hasten_a_trap (class loop *loop)
{
  if (may_hoist_a_trap (loop_outer (loop)))
    return true;
  auto may_leave_parent = [loop] (gimple *stmt) {
    return !gimple_vuse (stmt) && gimple_get_lhs (stmt) && may_trap (stmt)
           && !varies_with (loop_outer (loop), stmt);
  };
  std::vector<gimple *> own = statements_of (loop);
  return loop_depth (loop) > 1
         && std::any_of (own.begin (), own.end (), may_leave_parent)
         && !always_goes_on (superloop_at_depth (loop, 1));
}

void
expose_loops_around (class loop *loop)
{
  expose (loop_outer (loop));
  expect_invariants (loop_outer (loop));
  forget_assumptions (loop);
}

void
expose_nest (class loop *loop)
{
  expose (loop);
  for (class loop *child = loop->inner; child; child = child->next)
    expose_nest (child);
}

bool
will_be_shielded (const class loop *loop)
{
  auto is_inside = [loop] (int number) {
    class loop *inner = get_loop (cfun, number);
    return inner && (inner == loop || flow_loop_nested_p (loop, inner));
  };
  return has_exposed_loops (cfun)
         && std::any_of (unsafe.begin (), unsafe.end (), is_inside);
}

const step screen_step = { "*lw-screen", PASS_POS_INSERT_BEFORE,
                           "tree-unswitch", has_exposed_loops, screen };
const step shield_step = { "lw-shield", PASS_POS_INSERT_BEFORE,
                           "tree-unswitch", has_exposed_loops, shield };

}
