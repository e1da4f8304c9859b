/* Accesses that GCC's later loop passes get wrong once they can follow the
   address, which is what a fast nest lets them do.  */

#ifndef LOOPWISE_NEST_HAZARDS_H
#define LOOPWISE_NEST_HAZARDS_H

#include "plugin/gcc.h"

namespace loopwise
{

/* Whether STMT loads or stores in such a way.  */
bool has_hazard (gimple *stmt);

}

#endif
