/* The step that widens, versions, flattens and splits loop nests.  */

#ifndef LOOPWISE_NEST_PASS_H
#define LOOPWISE_NEST_PASS_H

#include "plugin/pass.h"

namespace loopwise
{

extern const step nest_step;

}

#endif
