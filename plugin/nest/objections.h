/* The loops that are left alone, whatever they hold.  */

#ifndef LOOPWISE_NEST_OBJECTIONS_H
#define LOOPWISE_NEST_OBJECTIONS_H

#include "plugin/remark.h"

namespace loopwise
{

/* Why LOOP or one inside it must not be changed.  A change that is FORCED is
   made in cold code too.  */
lw_refusal objection_inside (class loop *loop, bool forced);

}

#endif
