/* Shows the vectoriser a multiple that it cannot find in a loop's count.  */

#ifndef LOOPWISE_ASSUME_VALUES_RECOUNT_H
#define LOOPWISE_ASSUME_VALUES_RECOUNT_H

#include "plugin/gcc.h"

namespace loopwise
{

/* Gives a counter to each of LOOPS that gains by one.  Needs loops in normal
   form and scalar evolutions.  */
void recount_loops (const std::vector<class loop *> &loops);

}

#endif
