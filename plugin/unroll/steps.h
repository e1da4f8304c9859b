/* The passes for short loops.  */

#ifndef LOOPWISE_UNROLL_STEPS_H
#define LOOPWISE_UNROLL_STEPS_H

#include "plugin/pass.h"

namespace loopwise
{

extern const step unroll_step, specialise_step;
extern const step choose_peeling_step, peel_step;

/* Does for the stores of the vectoriser what silence_accesses has done.  */
extern const step silence_copies_step;

}

#endif
