/* Unrolls the loops that have only a small limit on their count, such as the
   size of an array.  Each copy keeps its exit test and so is of no use to a
   vectoriser; the loops are chosen while their tags can be read, and handed to
   GCC's 'cunroll' if they are still scalar by then.  */

#include "plugin/growth.h"
#include "plugin/bisect.h"
#include "plugin/nest/review/switch.h"
#include "plugin/unroll/exposed.h"
#include "plugin/unroll/short-nest.h"
#include "plugin/unroll/steps.h"
#include "plugin/unroll/unroll.h"
#include "plugin/workarounds.h"
#include "plugin/hoisting.h"

namespace loopwise
{

namespace
{

/* By loop number, for the current function.  */
std::map<int, lw_unrolling> chosen;

unsigned
choose (function *fn)
{
  definedness_map definedness (fn);
  for (class loop *loop : loops_of (fn))
    if (is_short (loop) && !loop->dont_vectorize)
      {
        lw_unrolling u = choose_unrolling (loop, definedness);
        if (u.trips && !u.exact && !u.why)
          chosen[loop->num] = u;
      }
  return 0;
}

unsigned
hand_over (function *fn)
{
  bool any = false;
  for (const auto &item : chosen)
    {
      class loop *loop = get_loop (fn, item.first);
      const lw_unrolling &u = item.second;
      if (!loop || loop->inner || loop->unroll || u.growth > growth_left ())
        continue;
      std::vector<gimple *> body = statements_of (loop);
      if (std::any_of (body.begin (), body.end (), is_vector_work)
          || std::any_of (body.begin (), body.end (), is_wrongly_speculated)
          || !may_change (loop_place (loop), "flattened"))
        continue;
      expose_loops_around (loop);
      take_unrolling (loop, u);
      loop->unroll = u.trips;
      any = true;
    }
  if (any)
    pin_speculated ();
  chosen.clear ();
  return 0;
}

}

const step choose_peeling_step
    = { "lw-limits", PASS_POS_INSERT_BEFORE, "tree-linterchange",
        [] (function *fn) { return may_unroll (fn) && !flag_peel_loops; },
        choose };
const step peel_step
    = { "lw-peel", PASS_POS_INSERT_BEFORE, "tree-cunroll",
        [] (function *) { return !chosen.empty (); }, hand_over };

}
