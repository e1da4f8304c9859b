/* Takes a fact about a remainder to the code that follows it.  */

#ifndef LOOPWISE_ASSUME_VALUES_MULTIPLE_H
#define LOOPWISE_ASSUME_VALUES_MULTIPLE_H

#include "plugin/gcc.h"

namespace loopwise
{

/* Rewrites the users that FACT dominates, if it is about a remainder.  Needs
   dominators, and keeps them.  */
void spread_multiple (edge fact);

}

#endif
