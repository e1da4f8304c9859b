/* The passes for short loops.  */

#ifndef LOOPWISE_UNROLL_STEPS_H
#define LOOPWISE_UNROLL_STEPS_H

#include "plugin/pass.h"

namespace loopwise
{

extern const step unroll_step, specialise_step;
extern const step choose_peeling_step, peel_step;

}

#endif
