/* The step that widens, versions, flattens and splits loop nests.  */

#ifndef LOOPWISE_NEST_STEP_H
#define LOOPWISE_NEST_STEP_H

#include "plugin/pass.h"

namespace loopwise
{

extern const step nest_step;

}

#endif
