/* Tells the user what became of each innermost loop, as soon as that is
   certain.  */

#ifndef LOOPWISE_NEST_OUTCOME_H
#define LOOPWISE_NEST_OUTCOME_H

#include "plugin/nest/read/description.h"
#include "plugin/nest/review/switch.h"

namespace loopwise
{

/* For LEAF of the nest D, which has not been changed yet and will have the
   switches GUARD and SPLIT, if those are not null.  */
void report_leaf (const description &d, const lw_choice &choice, int leaf,
                  const review_switch *guard, const review_switch *split);

/* Says that LOOP is not joined with those inside it, and warns if that was
   asked of it or of a loop around it.  TOLD has the loops that have been.  */
void report_unjoined (class loop *loop, const refusal &refused,
                      std::set<class loop *> &told);

}

#endif
