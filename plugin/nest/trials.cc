#include "plugin/nest/trials.h"
#include "plugin/annotate/tag.h"
#include "plugin/heat.h"
#include "plugin/hoisting.h"
#include "plugin/nest/objections.h"
#include "plugin/nest/read/borders.h"
#include "plugin/nest/read/exits.h"
#include "plugin/nest/read/modes.h"
#include "plugin/nest/read/target.h"
#include "plugin/nest/report/dump.h"
#include "plugin/nest/review/counts.h"
#include "plugin/options.h"
#include "plugin/unroll/exposed.h"

namespace loopwise
{

namespace
{

bool
must_flatten (class loop *loop)
{
  for (; loop_outer (loop); loop = loop_outer (loop))
    if (tags_of (loop) & TAG_FLATTEN)
      return options.enabled (FLATTEN);
  return false;
}

class loop *
first_leaf (class loop *loop)
{
  return loop->inner ? first_leaf (loop->inner) : loop;
}

std::pair<gcov_type, int>
coldness (const class loop *loop)
{
  profile_count count = loop->header->count;
  return { count.initialized_p () ? -count.to_gcov_type () : 0, loop->num };
}

}

const lw_choice &
trial::plan (const lw_observer *observer) const
{
  static lw_planner planner;
  static lw_nest nest;
  nest = d.nest ();
  const lw_choice &choice = *lw_plan_nest (&planner, &nest, &policy, observer);
  if (flag_checking && choice.cost.why == LW_NEST_UNVERIFIED)
    internal_error ("loopwise: the plan for loop %d fails its checks",
                    d.shape.loops[0]->num);
  return choice;
}

void
trials::add_sites (class loop *loop, int parent)
{
  int site = sites.size ();
  loops.push_back (loop);
  sites.push_back ({});
  if (!loop->inner)
    innermost.push_back (site);
  for (class loop *child = loop->inner; child; child = child->next)
    add_sites (child, site);
  sites[site].parent = parent;
  sites[site].last = sites.size () - 1;
}

std::vector<const trial *>
trials::parts_of (const lw_trial &t) const
{
  std::vector<const trial *> parts;
  for (int mode = 0; mode < LW_MAX_MODES; mode++)
    if (t.form == LW_IN_MODE ? t.modes >> mode & 1 : mode == 0)
      parts.push_back (&m_trials.at ({ t.top, t.form + mode }));
  return parts;
}

/* Tells D which paths FORM of the nest TOP has.  Returns false if there is no
   such form.  */
bool
trials::find_paths (int top, int form, description &d)
{
  if (form == LW_WHOLE)
    return true;
  const trial &whole = m_trials.at ({ top, LW_WHOLE });
  std::set<edge> &cold = d.shape.cold_edges;
  if (form < LW_IN_MODE)
    {
      d.in_stretches = form == LW_IN_STRETCHES;
      if (whole.undescribed.why
          || (d.in_stretches && (loops[top]->inner || !m_policy.borders)))
        return false;
      if (m_policy.bounds)
        cold = failures_of_checks (whole.d.shape);
      return d.in_stretches ? find_stretch (whole.d.shape, cold)
                            : !cold.empty ();
    }

  if (form == LW_IN_MODE && m_policy.modes)
    m_modes = modes_of (loops[top]);
  if (size_t (form - LW_IN_MODE) >= m_modes.size ())
    return false;
  cold = d.shape.other_modes = m_modes[form - LW_IN_MODE];
  region checked = d.shape;
  if (m_policy.bounds && !find_blocks (checked, loops[top]).why)
    for (edge e : failures_of_checks (checked))
      cold.insert (e);
  return true;
}

lw_score
trials::plan (int top, int form, int growth)
{
  trial fresh = {};
  if (!find_paths (top, form, fresh.d))
    return {};

  trial &t = m_trials[{ top, form }] = std::move (fresh);
  t.mode = std::max (form - LW_IN_MODE, 0);
  t.policy = m_policy;
  t.policy.growth = growth;
  t.policy.must_flatten = must_flatten (loops[top]);
  t.policy.plain = options.enabled (PLAIN)
                   && (loops[top]->inner || heat_of (loops[top]) != LW_SET_UP);
  t.policy.repeated = heat_of (loops[top]) == LW_REPEATED;
  t.policy.hints = hints_of (first_leaf (loops[top]));
  if (will_be_shielded (loops[top]))
    t.policy.vector_checks = 0;
  t.d.definedness = &m_definedness;
  t.undescribed.why = objection_inside (loops[top], t.policy.must_flatten);
  if (form >= LW_IN_MODE && t.policy.hints.rare_modes >> t.mode & 1)
    t.undescribed.why = LW_COST_SELDOM;
  if (!t.undescribed.why)
    t.undescribed = describe (t.d, loops[top]);
  if (gimple *trap
      = t.undescribed.why ? nullptr : trap_to_be_hoisted (loops[top]))
    t.undescribed = { LW_NEST_MISJUDGED, culprit (trap) };
  if (t.undescribed.why)
    return {};

  bool dumps = dump_file && dump_flags & TDF_DETAILS;
  lw_observer observer = dumps ? dump_nest (t.d) : lw_observer{};
  const lw_choice &choice = t.plan (dumps ? &observer : nullptr);
  if (dumps)
    dump_choice (choice);
  if (choice.pays && feeds_a_count (loops[top]))
    {
      t.undescribed.why = LW_NEST_FEEDS_COUNT;
      return {};
    }
  int leaf = lw_next_leaf (choice.plan.analysis->nest, LW_NONE);
  t.unjoined = choice.outcome[leaf][LW_FLATTENED].verdict;
  return lw_score_of (&choice, &t.policy);
}

trials::trials () : m_policy (read_policy ())
{
  for (class loop *loop = current_loops->tree_root->inner; loop;
       loop = loop->next)
    add_sites (loop, LW_NONE);
  std::sort (innermost.begin (), innermost.end (), [this] (int a, int b) {
    return coldness (loops[a]) < coldness (loops[b]);
  });

  lw_search search = {};
  search.sites = sites.size ();
  search.site = sites.data ();
  search.innermost_loops = innermost.size ();
  search.order = innermost.data ();
  search.use_cost_model = m_policy.use_cost_model;
  search.growth = m_policy.growth;
  search.compiler = this;
  search.plan = [] (void *self, int top, int form, int growth) {
    return static_cast<trials *> (self)->plan (top, form, growth);
  };
  lw_search_function (&search);
}

}
