#include "plugin/unroll/exposed.h"
#include "plugin/annotate/tag.h"
#include "plugin/assume/blocks.h"
#include "plugin/assume/values/steps.h"
#include "plugin/assume/values/unreachable.h"
#include "plugin/growth.h"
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
int screened = -1;

bool
is_exposed (class loop *loop)
{
  return exposed.is_for (cfun) && exposed.has (loop);
}

/* Whether a promise may be all that has GCC vectorise LOOP, which would then
   raise an exception that it does not as it stands.  */
bool
raises_by_promise (class loop *loop)
{
  auto raises = [loop] (gimple *stmt) {
    return raises_in_vectors (stmt)
           || (is_wrongly_speculated (stmt)
               && (is_a<gcond *> (stmt)
                   || !dominated_by_p (CDI_DOMINATORS, loop->latch,
                                       gimple_bb (stmt))));
  };
  if (!relies_on_promises (cfun) || loop->force_vectorize
      || flag_vect_cost_model != VECT_COST_MODEL_VERY_CHEAP)
    return false;
  std::vector<gimple *> all = statements_of (loop);
  return std::any_of (all.begin (), all.end (), raises)
         && low_zeros_of_count (loop) > 0
         && ((tags_of (loop) & TAG_PROMISED)
             || TREE_CODE (number_of_latch_executions (loop)) != INTEGER_CST);
}

/* An exposed loop has to be known safe.  The others may be as stock GCC would
   find them, and so lose their vectors only for a fault that shows.  */
bool
is_unsafe (class loop *loop, definedness_map &definedness)
{
  description d;
  d.definedness = &definedness;
  const lw_analysis *analysis = analyse_nest (d, loop);
  if (is_exposed (loop))
    return !analysis || !lw_is_safe_as_it_is (analysis);
  bool trusts_ivdep = analysis && d.loops[0].independent
                      && !loop->force_vectorize
                      && (tags_of (loop) & TAG_PROMISED);
  return (analysis && lw_has_wrong_vectors (analysis))
         || (trusts_ivdep && !analysis->body[0].keeps_ivdep)
         || raises_by_promise (loop);
}

unsigned
screen (function *fn)
{
  definedness_map definedness (fn);
  calculate_dominance_info (CDI_DOMINATORS);
  unsafe.clear ();
  for (class loop *loop : loops_of (fn))
    if (!loop->inner && is_unsafe (loop, definedness))
      unsafe.push_back (loop->num);
  screened = fn->funcdef_no;
  return 0;
}

bool
is_screened (function *fn)
{
  return screened == fn->funcdef_no;
}

/* Whether LOOP may start at or past its bound, and so run once.  */
bool
may_start_at_bound (class loop *loop)
{
  tree_niter_desc niter;
  for (edge exit : get_loop_exit_edges (loop))
    if (number_of_iterations_exit (loop, exit, &niter, false)
        && !integer_zerop (niter.may_be_zero))
      return true;
  return false;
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
  for (class loop *loop : loops_of (fn))
    if (flag_split_loops && is_exposed (loop) && may_start_at_bound (loop))
      for (gimple *stmt : statements_of (loop))
        if (is_a<gcond *> (stmt))
          hide_split_point (gimple_bb (stmt));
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
  exposed.add_from (loop_outer (loop));
  expect_invariants (loop_outer (loop));
  forget_assumptions (loop);
}

void
expose_nest (class loop *loop)
{
  exposed.add_from (loop);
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
  return is_screened (cfun)
         && std::any_of (unsafe.begin (), unsafe.end (), is_inside);
}

const step screen_step = { "*lw-screen", PASS_POS_INSERT_BEFORE,
                           "tree-unswitch", is_changed, screen };
const step shield_step = { "lw-shield", PASS_POS_INSERT_BEFORE,
                           "tree-unswitch", is_screened, shield };

}
