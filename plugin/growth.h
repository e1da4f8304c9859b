/* The budget that 'growth' gives each function, which the passes share.  */

#ifndef LOOPWISE_GROWTH_H
#define LOOPWISE_GROWTH_H

#include "plugin/gcc.h"

namespace loopwise
{

/* The instructions that may still be added to the current function.  */
int growth_left ();

/* Every pass that copies or rebuilds a loop calls this, if only with 0.  */
void spend_growth (int instructions);

/* Or this, for a change to the nest TOP that tells GCC nothing about the
   values outside it.  */
void spend_growth_within (class loop *top, int instructions);

/* Whether one has done so for FN, or FN relies on promises.  What a change
   tells GCC of one value can reach any loop of the function.  */
bool is_changed (function *fn);

/* Whether a change may have reached LOOP, which is in the current function. */
bool is_affected (const class loop *loop);

}

#endif
