/* The pass after the vectoriser: takes back the copies that it had no use for,
   and makes the remarks that had to wait for its verdict.  */

#ifndef LOOPWISE_NEST_REVIEW_H
#define LOOPWISE_NEST_REVIEW_H

#include "plugin/nest/review/switch.h"
#include "plugin/pass.h"

namespace loopwise
{

/* What became of one innermost loop.  */
struct verdict
{
  bool guard_dropped, split_dropped, has_vectors;
};

/* Has REPORT called with the verdict on LOOP, which has not been changed yet
   and will have the switches GUARD and SPLIT, if those are not null.  */
void await_verdict (class loop *loop, const review_switch *guard,
                    const review_switch *split,
                    std::function<void (const verdict &)> report);

extern const step review_step, review_slp_step;

}

#endif
