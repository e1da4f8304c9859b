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

/* Whether one has done so for the current function.  */
bool has_spent_growth ();

/* Whether it has, or relies on promises.  What a change tells GCC of one value
   can reach any loop of the function.  */
bool is_changed (function *fn);

}

#endif
