/* The modes of a nest: the ways through the branches and switches of its
   innermost loop on values that may be invariant.  Each mode is described as a
   nest of its own, in which those are entry tests.  */

#ifndef LOOPWISE_NEST_MODES_H
#define LOOPWISE_NEST_MODES_H

#include "plugin/gcc.h"

namespace loopwise
{

/* For each mode of TOP, which has one innermost loop, the edges that it does
   not take.  There are none if GCC will unswitch the loop itself.  */
std::vector<std::set<edge>> modes_of (class loop *top);

}

#endif
