#include "plugin/nest/objections.h"
#include "plugin/annotate/tag.h"
#include "plugin/options.h"

namespace loopwise
{

namespace
{

/* Why LOOP cannot be part of any nest.  */
lw_refusal
objection_to (class loop *loop, bool forced)
{
  if (loop_disabled (loop))
    return LW_DISABLED;

  /* An outer loop gets vectors only if it holds one loop.  */
  for (class loop *outer = loop; outer; outer = loop_outer (outer))
    if (outer->simduid || outer->force_vectorize)
      return LW_NEST_SIMD;
  if (flag_trapv || flag_sanitize_coverage || sanitize_flags_p (flag_sanitize))
    return LW_NEST_INSTRUMENTED;
  if (hints_of (loop).warmth == LW_SELDOM_RUN && options.cost_model && !forced)
    return LW_COST_SELDOM;
  return optimize_loop_nest_for_speed_p (loop) || forced ? LW_ACCEPTED
                                                         : LW_NEST_FOR_SIZE;
}

}

lw_refusal
objection_inside (class loop *loop, bool forced)
{
  lw_refusal why = objection_to (loop, forced);
  for (class loop *child = loop->inner; child && !why; child = child->next)
    why = objection_inside (child, forced);
  return why;
}

}
