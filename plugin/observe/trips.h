/* The passes that make a program count its trips and its strides.  */

#ifndef LOOPWISE_OBSERVE_TRIPS_H
#define LOOPWISE_OBSERVE_TRIPS_H

#include "plugin/pass.h"

namespace loopwise
{

/* The first runs as soon as there is a CFG, so that it counts the loops of the
   source whatever becomes of them.  The second runs ahead of the nest pass. */
extern const step observe_trips_step, observe_strides_step;

}

#endif
