/* The budget that 'growth' gives each function, which the passes share.  */

#ifndef LOOPWISE_GROWTH_H
#define LOOPWISE_GROWTH_H

#include "plugin/gcc.h"

namespace loopwise
{

/* The instructions that may still be added to the current function.  */
int growth_left ();

void spend_growth (int instructions);

}

#endif
