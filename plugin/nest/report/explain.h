/* Puts a plan into the user's own words.  */

#ifndef LOOPWISE_NEST_EXPLAIN_H
#define LOOPWISE_NEST_EXPLAIN_H

#include "plugin/nest/read/description.h"

namespace loopwise
{

/* VERDICT, with its node given a name.  */
refusal explain_verdict (const description &d, lw_verdict verdict);

/* Remarks on all that PLAN does, and on all that it refuses but flattening. */
void explain_plan (const description &d, const lw_plan &plan);

}

#endif
