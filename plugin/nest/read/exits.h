/* Branches that look like a bounds check, for the guard to take over.  */

#ifndef LOOPWISE_NEST_EXITS_H
#define LOOPWISE_NEST_EXITS_H

#include "plugin/nest/read/region.h"

namespace loopwise
{

/* The edges of R that are taken when a check fails.  */
std::set<edge> failures_of_checks (const region &r);

}

#endif
