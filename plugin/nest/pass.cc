/* The nest pass: searches the function for the nests to rebuild, reports on
   each innermost loop, and only then changes any code.  */

#include "plugin/nest/pass.h"
#include "plugin/annotate/tag.h"
#include "plugin/assume/values/unreachable.h"
#include "plugin/bisect.h"
#include "plugin/growth.h"
#include "plugin/hold.h"
#include "plugin/nest/emit/fast-nest.h"
#include "plugin/nest/emit/motion.h"
#include "plugin/nest/emit/loop-info.h"
#include "plugin/nest/read/dominators.h"
#include "plugin/nest/report/explain.h"
#include "plugin/nest/report/outcome.h"
#include "plugin/nest/review/counts.h"
#include "plugin/nest/review/marks.h"
#include "plugin/nest/trials.h"
#include "plugin/options.h"
#include "plugin/silence.h"

namespace loopwise
{

namespace
{

struct rebuild
{
  const trial *nest;
  nest_switches switches;
  guard_counters counters;
};

/* In the order in which they were chosen.  */
typedef std::vector<rebuild> work_list;

nest_switches
switches_for (const lw_choice &choice, const lw_policy &policy)
{
  nest_switches switches;
  if (!choice.pays || !can_review ())
    return switches;
  bool slp = false, rows = false;
  LW_FOR_EACH_LEAF (leaf, choice.plan.analysis->nest)
    {
      slp |= lw_needs_slp (&choice.plan.action[leaf]);
      rows |= choice.plan.action[leaf].rows > 0;
      if (choice.plan.action[leaf].chunk)
        switches.split[leaf] = new_switch (true);
    }
  if ((lw_is_copied (&choice.plan) || slp)
      && !(policy.must_flatten && choice.cost.joined))
    {
      switches.guard = new_switch (choice.needs_vectors);
      switches.guard->awaits_slp = slp;
      switches.guard->yields = !choice.cost.saved && !rows;
    }
  return switches;
}

bool
changes_code (const lw_choice &choice)
{
  LW_FOR_EACH_LEAF (leaf, choice.plan.analysis->nest)
    if (lw_is_marked_in_place (&choice, leaf))
      return true;
  return choice.pays;
}

/* Reports on the leaves of T, marks those that need no more, and adds T to
   WORK if it pays.  */
void
take_up (const trial &t, work_list &work)
{
  const lw_choice &choice = t.plan ();
  if (changes_code (choice)
      && !may_change (loop_place (t.d.shape.loops.back ()), "versioned"))
    return;
  nest_switches switches = switches_for (choice, t.policy);
  LW_FOR_EACH_LEAF (leaf, choice.plan.analysis->nest)
    {
      if (dump_enabled_p ())
        report_leaf (t.d, choice, leaf, switches.guard, switches.split[leaf]);
      if (lw_is_marked_in_place (&choice, leaf))
        {
          mark_for_vectoriser (t.d.shape.loops[leaf]);
          spend_growth_within (t.d.shape.loops[0], 0);
        }
    }
  if (!choice.pays)
    return;
  spend_growth_within (t.d.shape.loops[0], choice.cost.growth);
  silence_unset_variables (t.d);
  silence_library_calls (t.d.shape.loops[0]);
  work.push_back ({ &t, switches, { t.d, choice.plan, t.mode } });
}

refusal
why_unjoined (const trial &t)
{
  return t.undescribed.why ? t.undescribed : explain_verdict (t.d, t.unjoined);
}

/* Says why the loops that join the innermost loop at SITE are not one more. */
void
explain_flattening (const trials &tried, int site,
                    std::set<class loop *> &told)
{
  const lw_site &leaf = tried.sites[site];
  class loop *unjoined
      = loop_outer (tried.loops[site - leaf.alone.score.joined]);
  refusal refused;

  /* A single loop's cost says nothing of the loop around it.  */
  if (leaf.alone.top != LW_NONE && leaf.alone.top != site)
    refused = why_unjoined (tried[leaf.alone]);
  if (!refused.why && leaf.rejected.top != LW_NONE)
    refused = why_unjoined (tried[leaf.rejected]);
  if (!refused.why)
    refused.why
        = leaf.rejected.top != LW_NONE ? LW_COST_NO_GAIN : LW_FLATTEN_SIBLINGS;

  /* GCC leaves the exit test of such a loop at its top.  */
  if (refused.why == LW_FLATTEN_EARLY_EXIT
      && optimize_loop_for_size_p (tried.loops[site]))
    refused = { LW_NEST_FOR_SIZE, "" };
  report_unjoined (unjoined, refused, told);
}

work_list
take_up_choices (const trials &tried)
{
  work_list work;
  std::set<int> taken;
  std::set<class loop *> told;
  for (int site : tried.innermost)
    {
      const lw_site &leaf = tried.sites[site];
      const lw_score &score = leaf.chosen.score;
      if (leaf.chosen.top == LW_NONE)
        {
          const refusal &refused = tried[leaf.rejected].undescribed;
          if (options.enabled (ALIAS))
            remark_refused (loop_place (tried.loops[site]), "versioned",
                            refused.why, refused.subject);
        }
      else if (taken.insert (leaf.chosen.top).second
               && (score.pays || score.marked_in_place || dump_enabled_p ()))
        for (const trial *part : tried.parts_of (leaf.chosen))
          take_up (*part, work);
      explain_flattening (tried, site, told);
    }
  return work;
}

bool
gate (function *fn)
{
  return number_of_loops (fn) > 1
         && (options.enabled (WIDEN) || options.enabled (ALIAS)
             || options.enabled (FLATTEN) || options.enabled (ASSUME));
}

unsigned
execute (function *fn)
{
  calculate_dominance_info (CDI_DOMINATORS);
  trials tried;
  work_list work = take_up_choices (tried);
  if (work.empty ())
    return 0;

  for (const auto &item : work)
    {
      forget_assumed_ranges (item.nest->d.shape.loops[0]);
      unrestrict_earlier_loads (item.nest->d);
    }

  std::vector<int> counted
      = flag_checking ? counted_loops () : std::vector<int> ();
  int first_block = last_basic_block_for_fn (fn);
  int first_loop = number_of_loops (fn);
  std::map<const trial *, std::unique_ptr<stretch_loop>> around;
  for (const auto &item : work)
    if (item.nest->d.in_stretches)
      {
        around[item.nest] = std::make_unique<stretch_loop> (item.nest->d);

        /* GCC may have needed its first values to follow a merged counter.  */
        int resumed = item.nest->d.shape.loops[0]->num;
        counted.erase (std::remove (counted.begin (), counted.end (), resumed),
                       counted.end ());
      }
  free_numbers_of_iterations_estimates (fn);
  free_dominance_info (CDI_DOMINATORS);
  std::vector<tree> old_values = values_in_loops ();
  multiples known;
  for (const auto &item : work)
    build_fast_nest (item.nest->d, item.nest->plan ().plan, item.switches,
                     item.counters, around[item.nest].get (), known);
  finish_fast_nests (known, first_block, first_loop, old_values);
  verify_counts (counted);
  return TODO_cleanup_cfg;
}

}

const step nest_step
    = { "lw-nest", PASS_POS_INSERT_BEFORE, "tree-unswitch", gate, execute };

}
