/* Has GCC's vectoriser judge single loops as it would at -O3.  */

#ifndef LOOPWISE_NEST_MARKS_H
#define LOOPWISE_NEST_MARKS_H

#include "plugin/pass.h"

namespace loopwise
{

void mark_for_vectoriser (class loop *loop);

/* These two enclose the vectoriser.  */
extern const step judge_step, end_judging_step;

}

#endif
