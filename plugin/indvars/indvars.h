/* The step that simplifies the users of induction variables.  */

#ifndef LOOPWISE_INDVARS_H
#define LOOPWISE_INDVARS_H

#include "plugin/pass.h"

namespace loopwise
{

extern const step indvars_step;

}

#endif
