/* Uses what a loop guarantees of its counters, inside it and after it.

   The function is described to lib/facts once.  That finds simpler values for
   the counters' users (replace.cc), closed forms for sums (sums.cc), and a
   bound for each loop that finishes the work of another:

     for (; i + 8 <= n; i += 8) ...
     for (; i < n; i++) ...             runs at most 7 times

   Nothing is changed until everything is decided.  */

#include "plugin/indvars/indvars.h"
#include "plugin/annotate/tag.h"
#include "plugin/bisect.h"
#include "plugin/growth.h"
#include "plugin/indvars/replace.h"
#include "plugin/indvars/sums.h"
#include "plugin/nest/read/region.h"
#include "plugin/options.h"
#include "plugin/remark.h"
#include "plugin/vectors.h"
#include "plugin/hoisting.h"
#include "plugin/unroll/exposed.h"
#include "plugin/assume/values/unreachable.h"
#include "plugin/workarounds.h"

namespace loopwise
{

namespace
{

/* The prover's allowance, which keeps the time linear.  */
const long work_per_function = 200000;
const long work_per_value = 150;

struct plan
{
  std::vector<std::pair<int, lw_simpler>> users;
  std::vector<std::pair<class loop *, int>> bounds;
  std::vector<closed_sum> sums;
};

/* Why nothing may be folded in the current function.  A folded value can reach
   any of its loops, and make an address there plain or invariant.  */
lw_refusal
hazard_of_function ()
{
  for (class loop *top = current_loops->tree_root->inner; top; top = top->next)
    {
      if (may_hoist_a_trap (top))
        return LW_FACT_HOISTS;
      for (gimple *stmt : statements_of (top))
        if (is_misread_access (stmt) || raises_in_vectors (stmt))
          return LW_FACT_HAZARD;
        else if (uses_excess_precision (stmt))
          return LW_FACT_EXCESS_PRECISION;
    }
  return LW_ACCEPTED;
}

class planner
{
public:
  planner (const ssa_description &code, const lw_users &users)
      : m_code (code), m_users (users)
  {
  }

  plan result;

  void plan_user (int value);
  void plan_bound (int loop);
  void plan_sums (int loop);

private:
  bool may_change (class loop *loop,
                   const std::function<std::string ()> &subject);
  void refuse (class loop *loop, lw_refusal why,
               const std::function<std::string ()> &subject);

  const ssa_description &m_code;
  const lw_users &m_users;
  std::set<std::pair<int, lw_refusal>> m_told;
  std::set<int> m_replaced;
  bool m_has_looked = false;
  lw_refusal m_hazard = LW_ACCEPTED;
};

/* Gives each reason once for each loop.  */
void
planner::refuse (class loop *loop, lw_refusal why,
                 const std::function<std::string ()> &subject)
{
  if (dump_enabled_p () && m_told.emplace (loop->num, why).second)
    remark_refused (loop_place (loop), "folded", why, subject ());
}

bool
planner::may_change (class loop *loop,
                     const std::function<std::string ()> &subject)
{
  if (!m_has_looked)
    m_hazard = hazard_of_function ();
  m_has_looked = true;
  if (m_hazard)
    refuse (loop, m_hazard, subject);
  else if (count_change (loop_place (loop)))
    return true;
  else
    refuse (loop, LW_LIMIT_REACHED, [] { return ""; });
  return false;
}

void
planner::plan_user (int value)
{
  if (m_users.reach[value].loop == LW_SSA_NONE || !replaceable (m_code, value))
    return;
  /* A condition that has lost a part folds further without the prover.  */
  const lw_ssa_value &v = m_code.ssa.values[value];
  if (lw_ssa_is_connective (&v)
      && (m_replaced.count (v.operand[0]) || m_replaced.count (v.operand[1])))
    return;
  class loop *loop = m_code.loops[m_users.reach[value].loop];
  lw_simpler simpler = lw_simplify_user (&m_users, value);
  auto subject = [&] { return user_text (m_code, value); };
  if (simpler.by == LW_BY_NOTHING && simpler.why_not == LW_ACCEPTED)
    return;
  class loop *around = gimple_bb (m_code.origins[value].stmt)->loop_father;
  if (loop_disabled (loop) || loop_disabled (around))
    refuse (loop, LW_DISABLED, subject);
  else if (simpler.why_not != LW_ACCEPTED)
    refuse (loop, simpler.why_not, subject);
  else if (!replaceable_by (m_code, value, simpler))
    return;
  else if (may_change (loop, subject))
    {
      result.users.emplace_back (value, simpler);
      m_replaced.insert (value);
      if (dump_enabled_p ())
        remark_done (loop_place (loop),
                     "folded " + subject () + " to "
                         + replacement_text (m_code, value, simpler));
    }
}

void
planner::plan_bound (int index)
{
  class loop *loop = m_code.loops[index];
  int turns = lw_bound_remainder (&m_users, index);
  if (!lw_bound_pays (turns, optimize_size))
    return;
  if (loop_disabled (loop))
    {
      refuse (loop, LW_DISABLED, [] { return ""; });
      return;
    }
  if (!may_change (loop, [] { return "the loop's test"; }))
    return;
  result.bounds.emplace_back (loop, turns);
  remark_done (loop_place (loop),
               "folded the bound of a remainder loop: it runs at most "
                   + (turns ? std::to_string (turns + 1) + " times" : "once"));
}

void
planner::plan_sums (int index)
{
  class loop *loop = m_code.loops[index];
  for (const closed_sum &sum : find_sums (m_code, m_users.prover, index))
    {
      auto subject = [&] { return sum_text (loop, sum); };
      if (loop_disabled (loop))
        refuse (loop, LW_DISABLED, subject);
      else if (sum.why_not != LW_ACCEPTED)
        refuse (loop, sum.why_not, subject);
      else if (may_change (loop, subject))
        {
          result.sums.push_back (sum);
          remark_done (loop_place (loop),
                       "folded the sum " + subject () + " to a formula");
        }
    }
}

plan
make_plan (const ssa_description &code)
{
  std::unique_ptr<lw_prover, void (*) (lw_prover *)> prover (
      lw_prover_new (&code.ssa, work_per_function
                                    + work_per_value * code.ssa.value_count),
      lw_prover_free);
  std::unique_ptr<lw_reach[], void (*) (void *)> reach (
      prover ? lw_find_reach (prover.get ()) : nullptr, free);
  if (!reach)
    return {};
  lw_users users
      = { prover.get (), &code.ssa, reach.get (), int (options.exit_depth) };
  planner p (code, users);
  for (int value = 0; value < code.ssa.value_count; value++)
    p.plan_user (value);
  for (int loop = 0; loop < code.ssa.loop_count; loop++)
    {
      p.plan_bound (loop);
      if (flag_tree_scev_cprop)
        p.plan_sums (loop);
    }
  return std::move (p.result);
}

/* With its bound alone, GCC would copy the body of a remainder for each turn,
   so one that no vector fits stays as written.  */
void
bound_remainder (class loop *loop, int turns)
{
  record_niter_bound (loop, turns, false, true);
  if (turns == 0 || loop->force_vectorize
      || !lw_too_short_for_vectors (turns, most_lanes (loop)))
    return;
  loop->dont_vectorize = true;
  if (!loop->unroll)
    loop->unroll = 1;
}

bool
indvars_gate (function *fn)
{
  return options.enabled (INDVARS) && number_of_loops (fn) > 1
         && !fn->calls_setjmp && !fn->has_nonlocal_label;
}

unsigned
simplify_indvars (function *fn)
{
  calculate_dominance_info (CDI_DOMINATORS);
  ssa_description code (fn);
  if (code.ssa.loop_count == 0)
    return 0;
  plan p = make_plan (code);

  if (!p.bounds.empty () || !p.users.empty () || !p.sums.empty ())
    spend_growth (0);
  for (const auto &bound : p.bounds)
    bound_remainder (bound.first, bound.second);
  if (p.users.empty () && p.sums.empty ())
    return 0;
  free_numbers_of_iterations_estimates (fn);
  std::set<class loop *> changed;
  for (const auto &user : p.users)
    changed.insert (gimple_bb (code.origins[user.first].stmt)->loop_father);
  for (class loop *loop : changed)
    {
      if (loop_outer (loop))
        {
          expect_invariants (loop);
          expose_nest (loop);
        }
      forget_assumed_ranges (loop);
    }
  for (const closed_sum &sum : p.sums)
    expose_nest (sum.exit->src->loop_father);
  for (const auto &user : p.users)
    replace_user (code, user.first, user.second);
  for (const closed_sum &sum : p.sums)
    close_sum (code, sum);
  std::vector<tree> replaced;
  for (const auto &user : p.users)
    if (tree name = code.origins[user.first].name)
      replaced.push_back (name);
  propagate_truths (replaced);
  if (!p.sums.empty ())
    rewrite_into_loop_closed_ssa (nullptr, TODO_update_ssa);
  scev_reset ();
  return TODO_cleanup_cfg;
}

}

const step indvars_step = { "lw-indvars", PASS_POS_INSERT_BEFORE,
                            "tree-unswitch", indvars_gate, simplify_indvars };

}
