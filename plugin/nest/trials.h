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

  const trial &
  operator[] (const lw_trial &t) const
  {
    return m_trials.at ({ t.top, t.unchecked });
  }

private:
  void add_sites (class loop *loop, int parent);
  lw_score plan (int top, bool unchecked, int growth);

  lw_policy m_policy;
  definedness_map m_definedness{ cfun };
  std::map<std::pair<int, bool>, trial> m_trials;
};

}

#endif
