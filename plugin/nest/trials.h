/* Describes and plans the nests of a function that the core's search asks for.
 */

#ifndef LOOPWISE_NEST_TRIALS_H
#define LOOPWISE_NEST_TRIALS_H

#include "plugin/nest/read/description.h"

extern "C"
{
#include "lib/nest/choose/search.h"
}

namespace loopwise
{

/* A plan is large and follows from the first two, so it is made again when it
   is needed.  */
struct trial
{
  description d;
  int mode; /* Its number, if the nest has modes.  */
  lw_policy policy;
  refusal undescribed; /* Why D is not filled in.  */
  lw_verdict unjoined; /* Why not all the loops around its first leaf join.  */

  /* The result lasts until the next call.  */
  const lw_choice &plan (const lw_observer *observer = nullptr) const;
};

class trials
{
public:
  /* Runs the search over the current function.  */
  trials ();

  std::vector<class loop *> loops; /* For each site.  */
  std::vector<lw_site> sites;
  std::vector<int> innermost; /* Sites, the hottest first.  */

  /* The trials that T stands for: one, or one for each of its modes.  */
  std::vector<const trial *> parts_of (const lw_trial &t) const;

  const trial &
  operator[] (const lw_trial &t) const
  {
    return *parts_of (t)[0];
  }

private:
  void add_sites (class loop *loop, int parent);
  bool find_paths (int top, int form, description &d);
  lw_score plan (int top, int form, int growth);

  lw_policy m_policy;
  definedness_map m_definedness{ cfun };
  std::map<std::pair<int, int>, trial> m_trials; /* By top and form.  */
  std::vector<std::set<edge>> m_modes;           /* Of the last top.  */
};

}

#endif
